#include "ui/window/start/StartScreen.h"

#include "core/base/Text.h"
#include "core/document/KnownRooms.h"
#include "core/document/Preferences.h"
#include "ui/dialogs/NearbyRoomList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/window/start/StartButtons.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace diorama {
namespace {

constexpr int startListWidth = 270;
constexpr int startCardGap = 14;
constexpr int startColumnGap = 36;
constexpr int startMargin = 24;
constexpr qsizetype maxStartFiles = 5;
constexpr qsizetype maxStartRecentRooms = 2;
/// Anyone on the network can announce rooms. The Join dialog lists them all.
constexpr qsizetype maxStartNearbyRooms = 8;

/// `indent` lines it up with the rows or cards under it.
QLabel* startLabel(const QString& text, Role role, int indent) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(role == Role::Quiet);
    label->setContentsMargins(indent, 0, 0, 6);
    setRole(label, role);
    return label;
}

} // namespace

StartScreen::StartScreen()
    : m_buttons(new QButtonGroup(this)), m_grid(new QGridLayout), m_nearby(new QVBoxLayout),
      m_noRooms(startLabel({}, Role::Quiet, 10)) {
    setAccessibleName(Text::tr("Start Screen"));
    setAcceptDrops(true);
    setWidgetResizable(true);
    m_buttons->setExclusive(false);
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(startMargin, startMargin / 2, startMargin, startMargin / 2);
    layout->setSpacing(0);
    layout->addLayout(makeTemplates(), 3, 1);
    layout->addWidget(makeLists(), 3, 3);
    layout->addLayout(makeHeader(), 1, 1, 1, 3);
    layout->setRowMinimumHeight(2, startMargin);
    layout->setColumnMinimumWidth(2, startColumnGap);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(4, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(4, 1);
    setWidget(page);
    setFocusProxy(m_cards.first());
    connect(&m_browser, &RoomBrowser::changed, this, &StartScreen::listNearbyRooms);
    listNearbyRooms();
}

QLayout* StartScreen::makeHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/diorama.svg").pixmap(QSize(56, 56), devicePixelRatio()));
    QLabel* name = plainLabel("Diorama");
    name->setObjectName("productName");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(
        startLabel(tr("Build a level together, and see each other's work at once."), Role::Quiet, 0));
    QToolButton* close = iconButton("close", tr("Close the Start Screen"));
    connect(close, &QToolButton::clicked, this, &StartScreen::dismissed);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(logo);
    row->addLayout(words, 1);
    row->addWidget(offerAction("help.tutorial", new StartRow("manual", tr("Read the Tutorial"))));
    row->addWidget(close);
    return row;
}

QLayout* StartScreen::makeTemplates() {
    m_cards.append(
        offerAction("file.new", new StartCard(tr("Empty Scene"),
                                              tr("Begin with nothing but the ground and the sky"), {})));
    for (const SceneTemplate& each : sceneTemplates()) {
        m_cards.append(offer(new StartCard(each.title, each.description, QImage(each.picture())),
                             [this, each] { emit templateChosen(each); }));
    }
    m_grid->setSpacing(startCardGap);
    arrangeCards(1);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(startLabel(tr("Start a new scene"), Role::Title, 2));
    column->addLayout(m_grid);
    column->addStretch();
    return column;
}

QWidget* StartScreen::makeLists() {
    auto* lists = new QWidget;
    lists->setFixedWidth(startListWidth);
    auto* column = new QVBoxLayout(lists);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(startLabel(tr("Rooms nearby"), Role::Title, 10));
    column->addWidget(m_noRooms);
    column->addLayout(m_nearby);
    m_join = offerAction("room.join", new StartRow("link", tr("Join by a Link…")));
    column->addWidget(m_join);

    column->addSpacing(startMargin);
    column->addWidget(startLabel(tr("Recent scenes"), Role::Title, 10));
    const QStringList files = recentFiles().mid(0, maxStartFiles);
    const QList<RoomAddress> rooms = recentRooms().mid(0, maxStartRecentRooms);
    for (const QString& path : files) {
        // Only the name is looked at: a network drive may take long to answer.
        const QFileInfo file(path);
        column->addWidget(
            offer(new StartRow("box", file.completeBaseName(), QDir::toNativeSeparators(file.path())),
                  [this, path] { emit fileChosen(path); }));
    }
    for (const RoomAddress& room : rooms) {
        const QString where =
            room.isLink() ? tr("A room at %1").arg(room.relayUrl().host()) : tr("A room on this computer");
        column->addWidget(
            offer(new StartRow("people", room.name(), where), [this, room] { emit recentRoomChosen(room); }));
    }
    if (files.isEmpty() && rooms.isEmpty()) {
        column->addWidget(
            startLabel(tr("The scenes that you work on will be listed here."), Role::Quiet, 10));
    }
    column->addWidget(offerAction("file.open", new StartRow("open", tr("Open a File…"))));
    column->addStretch();
    return lists;
}

QAbstractButton* StartScreen::offer(QAbstractButton* button, const std::function<void()>& choose) {
    m_buttons->addButton(button);
    connect(button, &QAbstractButton::clicked, this, choose);
    return button;
}

QAbstractButton* StartScreen::offerAction(const QString& id, QAbstractButton* button) {
    return offer(button, [this, id] { emit actionChosen(id); });
}

void StartScreen::arrangeCards(int columns) {
    if (std::exchange(m_columns, columns) == columns) {
        return;
    }
    for (int index = 0; index < m_cards.size(); ++index) {
        m_grid->removeWidget(m_cards[index]);
        m_grid->addWidget(m_cards[index], index / columns, index % columns);
    }
}

/// A room keeps its row while others come and go, and with it the keyboard's focus.
void StartScreen::listNearbyRooms() {
    QHash<QByteArray, QAbstractButton*> gone = std::exchange(m_nearbyRows, {});
    for (const NearbyRoom& room : m_browser.rooms().mid(0, maxStartNearbyRooms)) {
        QAbstractButton* row = gone.take(room.id);
        if (!row) {
            const QString host = NearbyRoomList::tr("Hosted by %1").arg(room.announcement.hostName);
            row = offer(new StartRow("people", room.announcement.title, host), [this, id = room.id] {
                const auto found = std::ranges::find(m_browser.rooms(), id, &NearbyRoom::id);
                if (found != m_browser.rooms().end()) {
                    emit nearbyRoomChosen(NearbyRoom(*found));
                }
            });
            m_nearby->addWidget(row);
            // Together, these put it just before Join.
            setTabOrder(m_join, row);
            setTabOrder(row, m_join);
        }
        m_nearbyRows.insert(room.id, row);
    }
    for (QAbstractButton* row : std::as_const(gone)) {
        row->hide();
        row->deleteLater();
    }
    const bool canLook = m_browser.state() >= MulticastState::Silent;
    m_noRooms->setText(canLook ? tr("A room appears here as soon as someone on your network hosts it.")
                               : whyNoRoomIsNearby(m_browser.state()));
    m_noRooms->setVisible(m_nearbyRows.isEmpty());
}

void StartScreen::resizeEvent(QResizeEvent* event) {
    const int room = width() - 2 * startMargin - startListWidth - startColumnGap;
    arrangeCards(std::clamp(room / (m_cards.first()->width() + startCardGap), 1, 3));
    QScrollArea::resizeEvent(event);
}

void StartScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit dismissed();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

/// It gives way to the viewport, which knows what to do with a dropped file.
void StartScreen::dragEnterEvent(QDragEnterEvent* /*event*/) {
    emit dismissed();
}

} // namespace diorama
