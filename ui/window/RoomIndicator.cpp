#include "ui/window/RoomIndicator.h"

#include "core/edit/rules/RoomRules.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Avatar.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/window/Menus.h"
#include "ui/window/RoomWords.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/People.h"

#include <QMenu>
#include <QStyleOptionToolButton>
#include <QStylePainter>

namespace diorama {
namespace {

constexpr int avatarSide = 22;
constexpr qsizetype maxAvatars = 5;

QColor lampColor(const SessionStatus& status, const QPalette& palette) {
    if (status.link == Link::Offline) {
        return palette.brightText().color();
    }
    if (status.link == Link::Connecting || status.isJoining || !awaitedNames(status).isEmpty()) {
        return warningColor;
    }
    const bool isShared = status.link == Link::Connected || status.members.size() > 1;
    return isShared ? goodColor : palette.placeholderText().color();
}

QString memberLine(const MemberStatus& member) {
    if (member.isSelf) {
        return RoomIndicator::tr("%1 (you)").arg(member.person.name);
    }
    return member.isAwaited ? RoomIndicator::tr("%1 (not answering)").arg(member.person.name)
                            : member.person.name;
}

Avatar avatarOf(const MemberStatus& member, const Workspace& workspace) {
    return {shownName(member.person), workspace.people().colorOf(member.person), member.isAwaited};
}

/// In the order of the People panel, since the roster's changes whenever all enter the room anew.
QList<MemberStatus> membersInOrder(const Session& session) {
    QList<MemberStatus> members = session.status().members;
    if (const RulesRef& rules = session.model().rules; rules && members.size() > 1) {
        const QList<PublicKey> people = rules->people();
        std::ranges::stable_sort(members, {}, [&](const MemberStatus& member) {
            return std::ranges::find(people, rules->keyOf(member.person.id)) - people.begin();
        });
    }
    return members;
}

} // namespace

RoomIndicator::RoomIndicator(Document& document, QWidget* parent)
    : QToolButton(parent), m_document(document) {
    setMenu(new QMenu(this));
    setPopupMode(InstantPopup);
    setFocusPolicy(Qt::TabFocus);
    connect(menu(), &QMenu::aboutToShow, this, &RoomIndicator::fillMenu);
    connect(&document, &Document::changed, this, &RoomIndicator::refresh);
    connect(&document.workspace().people(), &People::claimsChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void RoomIndicator::refresh() {
    const RoomConnection& connection = m_document.connection();
    const QString title = roomTitle(connection.room());
    const QString state = linkState(connection.session().status(), connection.host().isHosting());
    if (title == m_title && state == m_state && connection.session().status() == m_status) {
        return;
    }
    m_status = connection.session().status();
    m_members = membersInOrder(connection.session());
    m_title = title;
    m_state = state;
    QStringList lines = roomDetails(connection.host().roomForOthers(), m_status);
    for (const MemberStatus& member : std::as_const(m_members)) {
        lines.append(memberLine(member));
    }
    setAccessibleName(title + ", " + state);
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(plainToolTip(accessibleDescription()));
    updateGeometry();
    update();
}

void RoomIndicator::fillMenu() {
    menu()->clear();
    for (const QString& line : roomDetails(m_document.connection().host().roomForOthers(), m_status)) {
        menu()->addAction(withoutMnemonics(line))->setEnabled(false);
    }
    menu()->addSeparator();
    for (const MemberStatus& member : std::as_const(m_members)) {
        menu()->addAction(avatarOf(member, m_document.workspace()).toIcon(devicePixelRatio()),
                          withoutMnemonics(memberLine(member).simplified()));
    }
    menu()->addSeparator();
    fillFromActions(*menu(), Menu::Room, m_document.workspace().actions());
}

QSize RoomIndicator::sizeHint() const {
    return {layOut(nullptr), avatarSide + 8};
}

void RoomIndicator::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ToolButton, option);
    painter.setRenderHint(QPainter::Antialiasing);
    layOut(&painter);
}

int RoomIndicator::layOut(QPainter* painter) const {
    int x = 10;
    const auto cell = [&](int width, int height, int gap, const auto& paint) {
        if (painter) {
            paint(QRect(x, (this->height() - height) / 2, width, height));
        }
        x += width + gap;
    };
    const auto words = [&](const QString& whole, QPalette::ColorRole role, int gap) {
        const QString text = fontMetrics().elidedText(whole.simplified(), Qt::ElideRight, 170);
        cell(fontMetrics().horizontalAdvance(text) + 1, avatarSide, gap, [&](const QRect& area) {
            painter->setPen(palette().color(role));
            painter->drawText(area, Qt::AlignVCenter, text);
        });
    };
    cell(8, 8, 7, [&](const QRect& area) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(lampColor(m_status, palette()));
        painter->drawEllipse(area);
    });
    words(m_title, QPalette::Text, 7);
    words(m_state, m_status.link == Link::Offline ? QPalette::BrightText : QPalette::PlaceholderText, 10);
    for (const MemberStatus& member : m_members.mid(0, maxAvatars)) {
        cell(avatarSide, avatarSide, 3,
             [&](const QRect& area) { avatarOf(member, m_document.workspace()).paint(*painter, area); });
    }
    if (m_status.members.size() > maxAvatars) {
        words(QString("+%1").arg(m_status.members.size() - maxAvatars), QPalette::PlaceholderText, 3);
    }
    if (m_status.members.size() > 1) {
        const QColor color = m_status.isCheckedEqual ? goodColor : palette().light().color();
        cell(avatarSide, 16, 0,
             [&](const QRect& area) { diorama::icon("equal", color).paint(painter, area); });
    }
    return x + 4;
}

} // namespace diorama
