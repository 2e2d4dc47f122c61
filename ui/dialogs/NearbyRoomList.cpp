#include "ui/dialogs/NearbyRoomList.h"

#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QTreeWidget>

namespace diorama {
namespace {

constexpr int maxHostWidth = 160;

} // namespace

QString whyNoRoomIsNearby(MulticastState state) {
    switch (state) {
    case MulticastState::NoNetwork:
        return NearbyRoomList::tr("There is no network to look on. Links still work.");
    case MulticastState::Blocked:
        return NearbyRoomList::tr("This computer cannot look for rooms, probably because its firewall blocks "
                                  "multicast. Ask the host for a link.");
    case MulticastState::Silent:
        return NearbyRoomList::tr("Nothing on this network answers, so it may not let computers find each "
                                  "other. If someone is hosting a room, ask them for a link.");
    case MulticastState::Searching:
        return NearbyRoomList::tr("Looking for rooms…");
    case MulticastState::Working:
        break;
    }
    return NearbyRoomList::tr("No room is listed on this network. One appears here as soon as it is hosted.");
}

NearbyRoomList::NearbyRoomList() : m_list(makeRoomList(tr("On this network"))), m_note(paragraph()) {
    m_list->setObjectName("nearby");
    m_list->installEventFilter(this);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    // In the place of the rows, so that nothing moves when the first room is found.
    setRole(m_note, Role::Quiet);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setCursor(Qt::ArrowCursor);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_note);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(listUnderHeading(m_list));
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::itemClicked, this, &NearbyRoomList::choose);
}

void NearbyRoomList::setRooms(const QList<NearbyRoom>& rooms, MulticastState state) {
    QSet<QByteArray> ids;
    for (const NearbyRoom& room : rooms) {
        ids.insert(room.id);
    }
    for (int row = int(m_rooms.size()) - 1; row >= 0; --row) {
        if (ids.contains(m_rooms[row].id)) {
            continue;
        }
        // Or the selection would pass to another room.
        if (m_list->currentItem() == m_list->topLevelItem(row)) {
            m_list->selectionModel()->clear();
        }
        delete m_list->topLevelItem(row);
    }
    m_rooms = rooms;
    for (int row = 0; row < rooms.size(); ++row) {
        const Announcement& room = rooms[row].announcement;
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : addRoomRow(*m_list, "people");
        item->setText(0, room.title);
        item->setText(
            1, tr("Hosted by %1").arg(fontMetrics().elidedText(room.hostName, Qt::ElideRight, maxHostWidth)));
    }
    m_note->setText(whyNoRoomIsNearby(state));
    m_note->setVisible(rooms.isEmpty());
}

bool NearbyRoomList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    // The dialog would take it for its Join button.
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || !m_list->currentItem()) {
        return false;
    }
    m_list->currentItem()->setSelected(true);
    choose(m_list->currentItem());
    return true;
}

void NearbyRoomList::choose(QTreeWidgetItem* item) {
    emit chosen(NearbyRoom(m_rooms[m_list->indexOfTopLevelItem(item)]));
}

QTreeWidget* makeRoomList(const QString& accessibleName) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(accessibleName);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setFixedHeight(112);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return list;
}

QWidget* listUnderHeading(QTreeWidget* list) {
    QLabel* heading = plainLabel(list->accessibleName());
    setRole(heading, Role::Heading);
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(heading);
    column->addWidget(list);
    return both;
}

QTreeWidgetItem* addRoomRow(QTreeWidget& list, const QString& iconName) {
    auto* item = new QTreeWidgetItem(&list);
    item->setIcon(0, icon(iconName));
    item->setForeground(1, list.palette().placeholderText());
    return item;
}

} // namespace diorama
