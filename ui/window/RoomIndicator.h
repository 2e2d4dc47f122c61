// Always says which room this is, how its link stands, who is there and whether all are checked equal.
// A click lists the members and the room's actions.
#pragma once

#include "core/session/SessionStatus.h"

#include <QToolButton>

namespace diorama {

class Document;

class RoomIndicator : public QToolButton {
    Q_OBJECT

public:
    explicit RoomIndicator(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fillMenu();
    /// Returns the width. With no painter it only measures.
    int layOut(QPainter* painter) const;

    Document& m_document;
    SessionStatus m_status;
    QList<MemberStatus> m_members;
    QString m_title;
    QString m_state;
};

} // namespace diorama
