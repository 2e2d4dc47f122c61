// The rooms that are hosted on this network, and under them why there are none.
#pragma once

#include "core/nearby/Announcement.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace diorama {

class NearbyRoomList : public QWidget {
    Q_OBJECT

public:
    NearbyRoomList();

    /// Rooms that were there before keep their order, and new ones follow them.
    void setRooms(const QList<NearbyRoom>& rooms, MulticastState state);

signals:
    /// By a click, or by Enter.
    void chosen(const diorama::NearbyRoom& room);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(QTreeWidgetItem* item);

    QTreeWidget* m_list;
    QLabel* m_note;
    /// One for each row.
    QList<NearbyRoom> m_rooms;
};

QString whyNoRoomIsNearby(MulticastState state);

/// An empty list of rooms, each with a quiet note at its right.
QTreeWidget* makeRoomList(const QString& accessibleName);
QWidget* listUnderHeading(QTreeWidget* list);
QTreeWidgetItem* addRoomRow(QTreeWidget& list, const QString& iconName);

} // namespace diorama
