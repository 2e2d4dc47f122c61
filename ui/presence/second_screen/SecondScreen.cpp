#include "ui/presence/second_screen/SecondScreen.h"

#include "core/evaluate/WorldTransform.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/presence/second_screen/ScreenWindow.h"
#include "ui/workspace/OpenedPrefabs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPointer>
#include <QScreen>

namespace diorama {
namespace {

constexpr std::chrono::seconds steeringRepeat{1};
constexpr qsizetype maxOfferedSlides = 200;
constexpr qsizetype maxSlideNameLength = 60;

/// In the outliner's order.
QList<Key> slidesOf(const Scene& scene) {
    QList<Key> cameras;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4&) {
        if (node.kind == Kind::Camera) {
            cameras.append(node.key);
        }
        return true;
    });
    return cameras;
}

QString slideName(const Node& camera) {
    return displayName(camera).simplified().left(maxSlideNameLength);
}

} // namespace

SecondScreen::SecondScreen(PresenceTracker& presenceTracker, QWidget& window)
    : m_presenceTracker(presenceTracker), m_window(window) {
    Workspace& workspace = presenceTracker.workspace();
    m_repeat.callOnTimeout(this, &SecondScreen::steer);
    connect(&workspace.view().camera(), &ViewCamera::changed, this, &SecondScreen::steer);
    connect(&workspace, &Workspace::changed, this, [this, &workspace] {
        if (m_camera != noKey) {
            show(closedScene(workspace).contains(m_camera) ? m_camera : noKey);
        }
    });
    connect(&presenceTracker, &PresenceTracker::entered, this, [this] {
        if (m_screen) {
            open(*m_screen->screen());
        }
    });
    addActions();
}

SecondScreen::~SecondScreen() {
    if (m_screen) {
        m_screen->disconnect(this);
        delete m_screen;
    }
}

QString SecondScreen::describe() const {
    const Scene scene = closedScene(m_presenceTracker.workspace());
    const Node* camera = scene.find(m_camera);
    return camera ? tr("The second screen looks through %1.").arg(slideName(*camera))
                  : tr("The second screen follows your view.");
}

void SecondScreen::addActions() {
    Actions& actions = m_presenceTracker.workspace().actions();
    const MenuGroup group{Menu::Window, 50};
    const auto isOpen = [this] { return m_screen != nullptr; };
    actions.add({.id = "screen.present",
                 .text = tr("Present on Screen…"),
                 .group = group,
                 .shortcuts = "F5",
                 .icon = "present",
                 .run = [this] { m_screen ? close() : ask(); },
                 .isChecked = isOpen});
    actions.add({"screen.next", tr("Next Camera on Screen"), group, "F8", "", [this] { step(1); }, isOpen});
    actions.add(
        {"screen.previous", tr("Previous Camera on Screen"), group, "F7", "", [this] { step(-1); }, isOpen});
    actions.add({"screen.myView", tr("My View on Screen"), group, "F6", "", [this] { show(noKey); }, isOpen});
    connect(this, &SecondScreen::changed, &actions, qOverload<>(&Actions::refresh));
}

void SecondScreen::ask() {
    auto* sheet = new DialogFrame(
        tr("Present on Screen"),
        tr("Fills a monitor with the scene alone. F7 and F8 step through the scene's cameras, "
           "and so do the arrow keys on the screen itself. Esc there closes it."),
        &m_window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    auto* monitors = new QComboBox;
    QList<QPointer<QScreen>> offered;
    for (QScreen* monitor : QGuiApplication::screens()) {
        const bool isOwn = monitor == m_window.screen();
        const QSize size = monitor->size() * monitor->devicePixelRatio();
        const QString words = isOwn ? tr("%1 (%2 × %3), with this window") : tr("%1 (%2 × %3)");
        const qsizetype row = isOwn ? offered.size() : 0;
        offered.insert(row, monitor);
        monitors->insertItem(int(row), words.arg(monitor->name(), QString::number(size.width()),
                                                 QString::number(size.height())));
    }
    monitors->setCurrentIndex(0);
    auto* views = new QComboBox;
    views->addItem(tr("My view"));
    const Scene scene = closedScene(m_presenceTracker.workspace());
    const QList<Key> slides = slidesOf(scene).mid(0, maxOfferedSlides);
    for (Key key : slides) {
        views->addItem(slideName(*scene.find(key)));
    }
    QFormLayout* form = sheet->addForm();
    form->addRow(tr("&Monitor"), monitors);
    form->addRow(tr("&Shows"), views);
    sheet->addCancelAnd(tr("Present"));
    connect(sheet, &QDialog::accepted, this, [=, this] {
        if (QScreen* monitor = offered.value(monitors->currentIndex())) {
            m_camera = slides.value(views->currentIndex() - 1, noKey);
            open(*monitor);
        }
    });
    sheet->open();
}

void SecondScreen::open(QScreen& monitor) {
    close();
    m_screen = new ScreenWindow(m_presenceTracker.session(),
                                m_presenceTracker.workspace().view().camera().viewpoint());
    m_screen->setAttribute(Qt::WA_DeleteOnClose);
    // The keyboard stays with the editor, unless that is covered.
    m_screen->setAttribute(Qt::WA_ShowWithoutActivating, &monitor != m_window.screen());
    connect(m_screen, &ScreenWindow::stepped, this, &SecondScreen::step);
    connect(m_screen, &ScreenWindow::viewRequested, this, [this] { show(noKey); });
    connect(m_screen, &ScreenWindow::arrived, this, &SecondScreen::steer);
    connect(m_screen, &QObject::destroyed, this, [this] {
        m_screen = nullptr;
        close();
    });
    // Otherwise it would land on the editor's monitor when the projector is unplugged.
    connect(&monitor, &QObject::destroyed, m_screen, &QWidget::close);
    m_screen->setScreen(&monitor);
    m_screen->setGeometry(monitor.geometry());
    m_screen->showFullScreen();
    m_repeat.start(steeringRepeat);
    emit changed();
}

void SecondScreen::close() {
    if (ScreenWindow* screen = std::exchange(m_screen, nullptr)) {
        screen->disconnect(this);
        delete screen;
    }
    m_repeat.stop();
    emit changed();
}

void SecondScreen::show(Key camera) {
    if (std::exchange(m_camera, camera) != camera) {
        steer();
    }
    emit changed();
}

void SecondScreen::step(int by) {
    Workspace& workspace = m_presenceTracker.workspace();
    const QList<Key> slides = slidesOf(closedScene(workspace));
    if (slides.isEmpty()) {
        workspace.notices().post({tr("The scene has no camera. “Set Camera from View” adds one.")});
        return;
    }
    const qsizetype present = slides.indexOf(m_camera);
    const qsizetype next = present < 0 && by < 0 ? slides.size() - 1 : present + by;
    show(slides.at(std::clamp<qsizetype>(next, 0, slides.size() - 1)));
}

void SecondScreen::steer() {
    if (m_screen) {
        const ViewCamera& camera = m_presenceTracker.workspace().view().camera();
        const Key through = m_camera == noKey ? camera.sceneCamera() : m_camera;
        m_presenceTracker.roomPresence().navigate(m_screen->peer(),
                                                  {through, cameraPoseOf(camera.viewpoint())});
    }
}

} // namespace diorama
