#include "ui/dialogs/StoredRoomsDialog.h"

#include "core/net/RoomAddress.h"
#include "ui/dialogs/Questions.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLocale>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {

QString titleOf(const StoredRoom& room) {
    const auto address = RoomAddress::parse(room.address);
    if (address && !address->isPrivate()) {
        return address->toDisplayString();
    }
    return room.file.isEmpty() ? StoredRoomsDialog::tr("Untitled") : QFileInfo(room.file).fileName();
}

StoredRoomsDialog::StoredRoomsDialog(QWidget* parent)
    : DialogFrame(
          tr("Stored Rooms"),
          tr("This computer keeps the scene and history of each room that you have left, until you forget "
             "it. An empty one is forgotten after %n day(s).",
             nullptr, storedRoomDays),
          parent),
      m_list(new QTreeWidget), m_forget(addButton(tr("&Forget…"))), m_enter(addCancelAnd(tr("Enter"))) {
    m_list->setHeaderLabels({tr("Room"), tr("Last used"), tr("Objects"), tr("State")});
    m_list->setRootIsDecorated(false);
    m_list->setFixedSize(640, 260);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    contents().addWidget(m_list);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_forget, &QPushButton::clicked, this, &StoredRoomsDialog::forgetChosen);
    refill();
    m_list->setFocus();
}

const StoredRoom& StoredRoomsDialog::chosen() const {
    return m_rooms[m_list->currentIndex().row()];
}

void StoredRoomsDialog::refill() {
    m_rooms = storedRooms();
    m_list->clear();
    for (const StoredRoom& room : std::as_const(m_rooms)) {
        new QTreeWidgetItem(m_list, {titleOf(room),
                                     locale().toString(room.lastUsed.toLocalTime(), QLocale::ShortFormat),
                                     locale().toString(room.nodes),
                                     room.hasUnsavedWork ? tr("Not in any file") : tr("Saved")});
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_forget->setEnabled(!m_rooms.isEmpty());
    m_enter->setEnabled(!m_rooms.isEmpty());
}

void StoredRoomsDialog::forgetChosen() {
    const StoredRoom room = chosen();
    const QString loss =
        room.hasUnsavedWork
            ? tr("It has work that is not in any file. Unless someone else has it, it is lost.")
            : tr("Its history is deleted from this computer. Saved files stay as they are.");
    if (!confirm(this, tr("Forget “%1”?").arg(titleOf(room)), loss, tr("Forget"))) {
        return;
    }
    if (const Result<> removed = forgetRoom(room.storageName)) {
        emit forgotten(room);
    } else {
        tell(this, tr("The room could not be forgotten"), removed.error());
    }
    refill();
}

} // namespace diorama
