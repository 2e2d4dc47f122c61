// A row for each person in the room. A click goes to their view, and the arrow follows them.
#pragma once

#include "ui/presence/PresenceTracker.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class Following;
class Presenting;

class AttendeeModel : public RowModel {
    Q_OBJECT

public:
    /// Oneself comes first.
    void show(QList<Attendee> attendees);
    const Attendee& at(int row) const { return m_attendees.at(row); }
    /// `away`, or empty if there is nothing to say.
    QString stateAt(int row) const;

    RowId idAt(int row) const override { return {quint64(at(row).peer), 0}; }
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override;
    QString toolTipAt(int row) const override;

private:
    QList<Attendee> m_attendees;
};

class PeopleList : public RowList {
    Q_OBJECT

public:
    PeopleList(PresenceTracker& presenceTracker, Following& following, Presenting& presenting);

protected:
    void paintRow(RowPainter& painter, int row) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

private:
    bool isAnother(int row) const { return row >= 0 && !m_model.at(row).isSelf; }
    void toggleFollowing(PeerId peer);

    PresenceTracker& m_presenceTracker;
    Following& m_following;
    Presenting& m_presenting;
    AttendeeModel m_model;
};

} // namespace diorama
