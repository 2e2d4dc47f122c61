#include "ui/panels/people/PeopleList.h"

#include "ui/commands/owners/OwnerCommands.h"
#include "ui/presence/Following.h"
#include "ui/presence/Presenting.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Avatar.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>

namespace diorama {

void AttendeeModel::show(QList<Attendee> attendees) {
    std::stable_partition(attendees.begin(), attendees.end(),
                          [](const Attendee& each) { return each.isSelf; });
    reflow([&] {
        m_attendees = attendees;
        return m_attendees.size();
    });
}

int AttendeeModel::rowOfId(RowId id) const {
    const auto found = std::ranges::find(m_attendees, PeerId{id.first}, &Attendee::peer);
    return found == m_attendees.end() ? -1 : int(found - m_attendees.begin());
}

QString AttendeeModel::stateAt(int row) const {
    const Attendee& attendee = at(row);
    QStringList words;
    if (attendee.isSelf) {
        words.append(tr("you"));
    }
    if (attendee.role == RoomRole::Owner) {
        words.append(tr("owner"));
    }
    if (attendee.asksToEdit) {
        words.append(tr("asks to edit"));
    } else if (attendee.role > RoomRole::Editor) {
        words.append(attendee.role == RoomRole::Watcher ? tr("watcher") : tr("removed"));
    } else if (attendee.isWatcher) {
        words.append(tr("watching"));
    }
    if (attendee.followsMe) {
        words.append(tr("follows you"));
    }
    if (attendee.isAway) {
        words.append(tr("away"));
    }
    if (attendee.isAwaited) {
        words.append(tr("not answering"));
    }
    return words.join(", ");
}

QString AttendeeModel::textAt(int row) const {
    const QString name = shownName(at(row).person);
    return stateAt(row).isEmpty() ? name : tr("%1 (%2)").arg(name, stateAt(row));
}

QString AttendeeModel::toolTipAt(int row) const {
    const Attendee& attendee = at(row);
    QStringList lines{textAt(row)};
    if (attendee.roundTrip) {
        lines.append(tr("Network delay: %L1 ms").arg(*attendee.roundTrip));
    }
    if (!attendee.isSelf) {
        lines.append(attendee.showsView ? tr("Click: go to their view · Arrow or double-click: follow")
                                        : tr("Does not show where they look"));
    }
    if (!attendee.isSelf && at(0).role == RoomRole::Owner) {
        lines.append(tr("Right-click: change their role, take back their work, or remove them"));
    }
    return lines.join(u'\n');
}

PeopleList::PeopleList(PresenceTracker& presenceTracker, Following& following, Presenting& presenting)
    : RowList(tr("People"), nullptr), m_presenceTracker(presenceTracker), m_following(following),
      m_presenting(presenting) {
    verticalHeader()->setDefaultSectionSize(verticalHeader()->defaultSectionSize() + 6);
    setRows(m_model);
    m_model.show(presenceTracker.attendees());
    connect(&presenceTracker, &PresenceTracker::attendeesChanged, this,
            [this] { m_model.show(m_presenceTracker.attendees()); });
    connect(&presenceTracker.workspace().people(), &People::claimsChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(&presenting, &Presenting::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&presenceTracker.workspace().people(), &People::followedChanged, viewport(),
            qOverload<>(&QWidget::update));
}

void PeopleList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const Attendee& attendee = m_model.at(row);
    const People& people = m_presenceTracker.workspace().people();
    const bool isFollowed = attendee.peer == people.followed();
    if (isFollowed) {
        painter.fill(QPalette::Highlight);
    }
    QRectF disc(0, 0, 22, 22);
    disc.moveCenter(QRectF(painter.take(30)).center());
    Avatar{shownName(attendee.person), people.colorOf(attendee.person), attendee.isAway}.paint(
        painter.painter(), disc);

    painter.icon(icon(attendee.showsView || isFollowed ? "follow" : ""), Right,
                 isFollowed || row == hoveredRow() ? Normal : Quiet);
    if (attendee.isAwaited) {
        painter.badge(m_model.stateAt(row), Right, warningColor, Qt::black, 0.7);
    } else if (attendee.roundTrip) {
        painter.text(*attendee.roundTrip < 1 ? tr("<1 ms") : tr("%L1 ms").arg(*attendee.roundTrip), Right,
                     Quiet);
    }
    if (attendee.peer == m_presenting.presenter()) {
        painter.icon(icon("present", people.colorOf(attendee.person)), Right);
    }
    if (attendee.role == RoomRole::Owner) {
        painter.icon(icon("owner", warningColor), Left);
    }
    QString state = attendee.isAwaited ? QString() : m_model.stateAt(row);
    if (const auto other = std::ranges::find(people.others(), attendee.peer, &Other::peer);
        other != people.others().end() && state.isEmpty()) {
        const Node* prefab = prefabEditedBy(m_presenceTracker.workspace(), *other);
        state = prefab ? tr("editing “%1”").arg(displayName(*prefab)) : QString();
    }
    painter.text(shownName(attendee.person), Left, attendee.isAway ? Quiet : Normal,
                 state.isEmpty() ? 1 : 0.6);
    painter.text(state, Left, Quiet);
}

void PeopleList::actOnKey(const QKeyEvent& key, int row) {
    if (isEnter(key) && isAnother(row)) {
        toggleFollowing(m_model.at(row).peer);
    }
}

void PeopleList::press(int row, const QMouseEvent& event) {
    if (!isAnother(row)) {
        return;
    }
    placeCursor(row);
    const PeerId peer = m_model.at(row).peer;
    if (iconAt(event.pos().x()) == 0) {
        toggleFollowing(peer);
    } else if (event.type() == QEvent::MouseButtonDblClick) {
        m_following.follow(peer);
    } else {
        m_following.goTo(peer);
    }
}

void PeopleList::openMenu(int row, QPoint onScreen) {
    if (!isAnother(row)) {
        return;
    }
    const PeerId peer = m_model.at(row).peer;
    const bool isFollowed = peer == m_presenceTracker.workspace().people().followed();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("frame"), tr("Go to Their View"), this, [this, peer] { m_following.goTo(peer); });
    menu->addAction(icon("follow"), isFollowed ? tr("Stop Following") : tr("Follow"), this,
                    [this, peer] { toggleFollowing(peer); });
    addPersonItems(*menu, m_presenceTracker.workspace(), m_model.at(row).key);
    menu->popup(onScreen);
}

void PeopleList::toggleFollowing(PeerId peer) {
    peer == m_presenceTracker.workspace().people().followed() ? m_following.stop() : m_following.follow(peer);
}

} // namespace diorama
