#include "ui/viewport/Canvas.h"

#include "ui/tools/ToolController.h"
#include "ui/viewport/draw/Renderer.h"
#include "ui/viewport/draw/Screen.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/viewport/overlay/NoteCards.h"
#include "ui/viewport/overlay/PeopleMarks.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QGuiApplication>
#include <QPlatformSurfaceEvent>

namespace diorama::drawing {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// A change this soon after the last one is taken for part of a movement.
constexpr auto movementGap = 150ms;
/// A sample holds up input, so it waits longer while a drag only pauses.
constexpr auto gesturePause = 500ms;
/// Drawing every step of a transfer would slow the transfer down.
constexpr auto progressInterval = 100ms;

QHash<Key, quint8> tintsOf(const People& people) {
    QList<quint8> ofOthers;
    for (const Other& other : people.others()) {
        ofOthers.append(quint8(people.shadeOf(other.person) + 1));
    }
    QHash<Key, quint8> tints;
    for (const auto& [key, claim] : people.claims().asKeyValueRange()) {
        tints.insert(key, ofOthers.at(claim.other));
    }
    return tints;
}

} // namespace

struct Canvas::Gpu {
    Gpu(QWindow& window, int maxSide, Instances& instances, AssetCache& assets)
        : engine(window, maxSide), gpuScene(engine, instances, assets) {}

    Engine engine;
    GpuScene gpuScene;
    Renderer renderer{engine, gpuScene};
    Screen screen{engine, gpuScene, renderer.picture().color()};
};

Canvas::Canvas(Workspace& workspace, ToolController& tools, const OpenGl& openGl)
    : m_workspace(workspace), m_tools(tools), m_maxSide(openGl.maxSide), m_pacer(openGl.isSoftware) {
    setSurfaceType(OpenGLSurface);
    // Keys, clicks and drops then go to the widget beneath, as they would to any other.
    setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    if (QGuiApplication::platformName().startsWith("wayland")) {
        // Before Qt 6.6, Wayland ignores the first flag. There a mask limits only input, so one that lies
        // outside the window does the same.
        setMask(QRegion(-1, -1, 1, 1));
    }
    m_changeTimer.setSingleShot(true);
    m_refineTimer.setSingleShot(true);
    m_progressTimer.setSingleShot(true);
    m_changeTimer.callOnTimeout(this, &Canvas::drawChanges);
    m_refineTimer.callOnTimeout(this, &Canvas::refine);
    listen();
}

Canvas::~Canvas() = default;

bool Canvas::isSettled() const {
    return m_hasFailed || (m_redraw == Redraw::Nothing && isPictureFinished() &&
                           !m_workspace.assets().isLoading() && !m_progressTimer.isActive());
}

void Canvas::finishPicture() {
    while (isExposed() && (m_redraw != Redraw::Nothing || !isPictureFinished())) {
        drawChanges();
        refine();
    }
}

QImage Canvas::grabFrame() {
    return m_gpu ? m_gpu->engine.submitAndCapture(m_gpu->screen.surface()) : QImage();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Expose || event->type() == QEvent::Resize) {
        invalidate(m_params.size == size() * devicePixelRatio() ? Redraw::Screen : Redraw::Picture);
    } else if (event->type() == QEvent::PlatformSurface &&
               static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
                   QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed) {
        m_gpu.reset();
        m_redraw = Redraw::Picture;
    }
    return QWindow::event(event);
}

void Canvas::listen() {
    const auto redraws = [this](Redraw redraw) { return [this, redraw] { invalidate(redraw); }; };
    const auto markSelection = [this] {
        const QList<Key>& keys = m_workspace.selection().keys();
        m_instances.mark(Mark::Selected, {keys.begin(), keys.end()});
        invalidate(Redraw::Outlines);
    };
    const auto markIsolation = [this] {
        m_instances.mark(Mark::Isolated, m_workspace.view().isolation());
        invalidate(Redraw::Picture);
    };
    const auto markClaims = [this] {
        m_instances.tint(tintsOf(m_workspace.people()));
        invalidate(Redraw::Outlines);
    };
    connect(&m_workspace.people(), &People::claimsChanged, this, markClaims);
    connect(&m_workspace.people(), &People::changed, this, redraws(Redraw::Overlay));
    connect(&m_workspace.previews(), &Previews::changed, this, [this](const Patch& patch) {
        m_instances.follow(m_workspace.previews().scene(), patch);
        invalidate(std::ranges::any_of(patch, showsInPicture) ? Redraw::Picture : Redraw::Overlay);
    });
    connect(&m_workspace.view(), &ViewState::hoverChanged, this, [this] {
        m_instances.mark(Mark::Hovered, {m_workspace.view().hover()});
        invalidate(Redraw::Outlines);
    });
    connect(&m_workspace.view(), &ViewState::settingsChanged, this, [this] {
        const Settings& settings = m_workspace.view().settings();
        const bool isSame = settings.shading == m_params.shading && settings.showsGrid == m_params.showsGrid;
        invalidate(isSame ? Redraw::Screen : Redraw::Picture);
    });
    connect(&m_workspace.selection(), &Selection::changed, this, markSelection);
    connect(&m_workspace.view(), &ViewState::isolationChanged, this, markIsolation);
    connect(&m_workspace.view().camera(), &ViewCamera::changed, this, redraws(Redraw::Picture));
    connect(&m_workspace.assets(), &AssetCache::arrived, this, redraws(Redraw::Picture));
    connect(&m_workspace.assets(), &AssetCache::progressed, this, [this] {
        if (!m_progressTimer.isActive()) {
            m_progressTimer.start(progressInterval);
        }
    });
    m_progressTimer.callOnTimeout(this, redraws(Redraw::Picture));
    connect(&m_tools, &ToolController::overlayChanged, this, redraws(Redraw::Overlay));
    markSelection();
    markIsolation();
    markClaims();
}

void Canvas::invalidate(Redraw redraw) {
    m_redraw = std::max(m_redraw, redraw);
    if (!m_changeTimer.isActive()) {
        m_changeTimer.start(0ms);
    }
}

void Canvas::drawChanges() {
    if (!isExposed()) {
        return;
    }
    const Redraw redraw = std::exchange(m_redraw, Redraw::Nothing);
    if (redraw == Redraw::Nothing || (redraw == Redraw::Overlay && overlay() == m_overlay)) {
        return;
    }
    if (!m_gpu) {
        m_instances.show(m_workspace.previews().scene());
        m_gpu = std::make_unique<Gpu>(*this, m_maxSide, m_instances, m_workspace.assets());
    }
    QElapsedTimer clock;
    clock.start();
    m_gpu->gpuScene.update();
    const bool isInGesture = m_tools.isNavigating() || m_workspace.previews().isShowing();
    const bool isMoving =
        isInGesture || (m_sinceLastPicture.isValid() && !m_sinceLastPicture.hasExpired(movementGap.count()));
    const bool isQuick = isMoving || m_pacer.isStillFrameSlow(m_gpu->gpuScene.triangleCount());
    if (redraw == Redraw::Picture) {
        beginPicture(isQuick ? m_pacer.moving() : m_pacer.still());
        m_gpu->renderer.addSample(m_params, m_samples++);
        ++m_counts.samples;
    }
    if (redraw >= Redraw::Outlines) {
        findOutlines();
    }
    submit();
    if (redraw == Redraw::Picture) {
        if (isQuick) {
            m_pacer.noteMovingFrame(milliseconds(clock.elapsed()));
        }
        m_sinceLastPicture.start();
        m_refineTimer.start(isInGesture ? gesturePause : isQuick ? movementGap : 0ms);
    } else if (!isPictureFinished() && (!m_refineTimer.isActive() || !isInGesture)) {
        m_refineTimer.start(std::clamp(m_refineTimer.remainingTimeAsDuration(), 0ms, movementGap));
    }
}

void Canvas::refine() {
    if (!isExposed() || m_redraw >= Redraw::Outlines || isPictureFinished()) {
        return;
    }
    QElapsedTimer clock;
    clock.start();
    if (m_params.quality != m_pacer.still()) {
        beginPicture(m_pacer.still());
        findOutlines();
    }
    if (m_gpu->renderer.addSlice(m_params, m_samples, m_slices++, m_pacer.sliceTriangles())) {
        m_slices = 0;
        ++m_samples;
        ++m_counts.samples;
    }
    submit();
    m_spent += milliseconds(clock.elapsed());
    m_pacer.noteStillFrame(milliseconds(clock.elapsed()));
    if (!isPictureFinished()) {
        m_refineTimer.start(0ms);
    }
}

bool Canvas::isPictureFinished() const {
    return m_params.quality == m_pacer.still() && m_slices == 0 && !m_pacer.wantsMore(m_samples, m_spent);
}

void Canvas::beginPicture(const Quality& quality) {
    const Settings& settings = m_workspace.view().settings();
    m_params = {.viewpoint = m_workspace.view().camera().viewpoint(),
                .size = (size() * devicePixelRatio()).expandedTo({1, 1}),
                .pixelRatio = devicePixelRatio(),
                .shading = settings.shading,
                .showsGrid = settings.showsGrid,
                .quality = quality};
    m_samples = 0;
    m_slices = 0;
    m_spent = {};
}

void Canvas::findOutlines() {
    // They follow the mouse, so they get no more than a moving frame.
    RenderParams params = m_params;
    params.quality = m_pacer.moving();
    m_gpu->screen.findOutlines(params);
}

Overlay Canvas::overlay() const {
    Overlay overlay = m_showsTools ? m_tools.overlay() : Overlay();
    drawPeople(overlay, m_workspace.people(), m_workspace.view(), m_workspace.previews().scene());
    return overlay;
}

void Canvas::submit() {
    OverlayGeometry geometry(m_gpu->screen.atlas(), m_params.pixelRatio);
    if (m_workspace.view().settings().showsMarkers) {
        addMarkers(geometry, m_instances, m_workspace.view().camera());
    }
    if (m_workspace.view().settings().showsNotes) {
        addNotes(geometry, m_instances, m_workspace.view(), m_workspace.selection());
    }
    m_overlay = overlay();
    geometry.add(m_overlay);
    m_gpu->screen.show(m_params, geometry);
    m_gpu->engine.submit();
    ++m_counts.frames;
    m_counts.drawCalls = m_gpu->engine.drawCalls();
    m_counts.uploadedInstances = m_gpu->gpuScene.uploadedInstances();
    m_counts.meshes = m_gpu->gpuScene.gpuAssets().meshCount();
    if (const QString reason = m_gpu->engine.effects().failure(); !reason.isEmpty() && !m_hasFailed) {
        m_hasFailed = true;
        emit failed(reason);
    }
}

} // namespace diorama::drawing
