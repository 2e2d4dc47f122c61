// The rooms that this machine keeps: enter one, or forget it.
#pragma once

#include "core/store/StoredRooms.h"
#include "ui/dialogs/DialogFrame.h"

class QTreeWidget;

namespace diorama {

/// What a person knows it by: the room's name or link, or else its file.
QString titleOf(const StoredRoom& room);

class StoredRoomsDialog : public DialogFrame {
    Q_OBJECT

public:
    explicit StoredRoomsDialog(QWidget* parent);

    /// The room to enter, once the dialog is accepted.
    const StoredRoom& chosen() const;

signals:
    void forgotten(const diorama::StoredRoom& room);

private:
    void refill();
    void forgetChosen();

    QList<StoredRoom> m_rooms;
    QTreeWidget* m_list;
    QPushButton* m_forget;
    QPushButton* m_enter;
};

} // namespace diorama
