#include "ui/viewport/Canvas.h"

#include "ui/tools/ToolController.h"
#include "ui/viewport/draw/Renderer.h"
#include "ui/viewport/draw/Screen.h"
#include "ui/viewport/overlay/ChangeOverlay.h"
#include "ui/viewport/overlay/MarkedCuts.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/viewport/overlay/NoteCards.h"
#include "ui/viewport/overlay/PathMarks.h"
#include "ui/viewport/overlay/PeopleMarks.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/notes/ReadMarks.h"
#include "ui/workspace/past/Comparison.h"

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

/// What someone has in hand just now shows over what they have changed.
QHash<Key, quint8> tintsOf(const People& people, const ChangeMarks& changes) {
    QList<quint8> ofOthers;
    for (const Other& other : people.others()) {
        ofOthers.append(quint8(people.shadeOf(other.person) + 1));
    }
    QHash<Key, quint8> tints = tintsOfChanges(changes, people);
    for (const auto& [key, claim] : people.claims().asKeyValueRange()) {
        tints.insert(key, ofOthers.at(claim.other));
    }
    return tints;
}

/// A new name may change a label, and new values an arrow.
bool showsOverPicture(const Change& change) {
    const Node& node = change.after ? *change.after : *change.before;
    return node.kind == Kind::Marker || node.kind == Kind::Volume || node.has(Field::Type);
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
    : m_workspace(workspace), m_tools(tools), m_arrows(workspace.previews().drawn()),
      m_maxSide(openGl.maxSide), m_pacer(openGl.isSoftware) {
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
        // Outlines show through walls, which would spoil a walk.
        const QList<Key> keys =
            m_workspace.view().walkerHeight() ? QList<Key>() : m_workspace.selection().keys();
        m_instances.mark(Mark::Selected, {keys.begin(), keys.end()});
        invalidate(Redraw::Outlines);
    };
    const auto markOpened = [this] {
        const QList<Key>& opened = m_workspace.previews().opened();
        m_instances.mark(Mark::Opened, opened.isEmpty() ? QSet<Key>() : QSet<Key>{opened.last()});
        invalidate(Redraw::Picture);
    };
    const auto markClaims = [this] {
        m_instances.tint(tintsOf(m_workspace.people(), m_workspace.comparison().marks()));
        invalidate(Redraw::Outlines);
    };
    connect(&m_workspace.people(), &People::claimsChanged, this, markClaims);
    connect(&m_workspace.comparison(), &Comparison::marksChanged, this, [this, markClaims] {
        if (const Patch patch = m_figures.showGhosts(m_workspace.comparison().marks().ghosts);
            !patch.isEmpty()) {
            m_instances.follow(m_figures.addedTo(m_workspace.previews().drawn()), patch);
            invalidate(Redraw::Picture);
        }
        markClaims();
    });
    connect(&m_workspace.readMarks(), &ReadMarks::changed, this, redraws(Redraw::Screen));
    connect(&m_workspace.people(), &People::changed, this, redraws(Redraw::Overlay));
    connect(&m_workspace.previews(), &Previews::drawnChanged, this, [this](const Patch& patch) {
        m_arrows.follow(m_workspace.previews().drawn(), patch);
        m_instances.follow(m_figures.addedTo(m_workspace.previews().drawn()), patch);
        invalidate(std::ranges::any_of(patch, showsInPicture)     ? Redraw::Picture
                   : std::ranges::any_of(patch, showsOverPicture) ? Redraw::Screen
                                                                  : Redraw::Overlay);
    });
    connect(&m_workspace.previews(), &Previews::openedChanged, this, markOpened);
    connect(&m_workspace.view(), &ViewState::hoverChanged, this, [this] {
        m_instances.mark(Mark::Hovered, {m_workspace.view().hover()});
        invalidate(Redraw::Outlines);
    });
    connect(&m_workspace.view(), &ViewState::settingsChanged, this, [this] {
        const Settings& settings = m_workspace.view().settings();
        const bool isSame =
            settings.shading == m_params.shading && settings.showsGrid == m_params.showsGrid &&
            settings.showsColliders == m_params.showsColliders && settings.showsMarkers == m_params.showsCuts;
        invalidate(isSame ? Redraw::Screen : Redraw::Picture);
    });
    connect(&m_workspace.selection(), &Selection::changed, this, markSelection);
    connect(&m_workspace.view(), &ViewState::isolationChanged, this, &Canvas::markIsolation);
    connect(&m_workspace.view(), &ViewState::aidsChanged, this, markSelection);
    connect(&m_workspace.view(), &ViewState::aidsChanged, this, redraws(Redraw::Picture));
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
    markOpened();
    markClaims();
}

void Canvas::markIsolation() {
    const QSet<Key>& keys = m_workspace.view().isolation();
    m_instances.mark(Mark::Isolated, keys.isEmpty() ? keys : keys + m_figures.keys());
    invalidate(Redraw::Picture);
}

void Canvas::followFigures() {
    if (const Patch patch = m_figures.follow(m_workspace.view(), m_workspace.people()); !patch.isEmpty()) {
        m_instances.follow(m_figures.addedTo(m_workspace.previews().drawn()), patch);
        markIsolation();
    }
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
    followFigures();
    const Redraw redraw = std::exchange(m_redraw, Redraw::Nothing);
    if (redraw == Redraw::Nothing || (redraw == Redraw::Overlay && overlay() == m_overlay)) {
        return;
    }
    if (!m_gpu) {
        m_instances.show(m_figures.addedTo(m_workspace.previews().drawn()));
        m_gpu = std::make_unique<Gpu>(*this, m_maxSide, m_instances, m_workspace.assets());
    }
    QElapsedTimer clock;
    clock.start();
    m_gpu->gpuScene.update();
    m_counts.followingTime = double(clock.nsecsElapsed()) / 1e6;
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
                .showsCuts = settings.showsMarkers && !m_workspace.view().walkerHeight(),
                .showsColliders = settings.showsColliders,
                .showsPlans = m_workspace.view().camera().sceneCamera() == noKey,
                .quality = quality};
    const std::optional<double> cutAway = m_workspace.view().cutAway();
    m_gpu->gpuScene.setCutAway(cutAway);
    m_gpu->renderer.caps().fill(m_workspace.picker().meshesAtCut(maxCappedMeshes), cutAway.value_or(0),
                                m_params.origin());
    findColliders();
    m_samples = 0;
    m_slices = 0;
    m_spent = {};
}

void Canvas::findColliders() {
    if (!m_params.showsColliders) {
        m_colliders.reset();
        m_colliderLegend = {};
        return;
    }
    const Frustum frustum =
        Frustum::of(m_params.viewpoint, m_params.size, m_params.tile, m_instances.bounds());
    const auto found = CollidersInView::of(
        m_workspace, m_colliders ? *m_colliders : m_colliders.emplace(m_workspace), frustum);
    m_gpu->renderer.colliders().fill(found, m_params.origin());
    m_colliderLegend = found.legend(size());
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

void Canvas::addMarkers(OverlayGeometry& geometry) {
    const MarkersInView markers(m_instances, m_workspace.view(), m_workspace.picker());
    m_arrows.addTo(geometry, m_workspace, markers.keys());
    m_workspace.picker().setLabels(markers.addTo(geometry));
}

void Canvas::submit() {
    OverlayGeometry geometry(m_gpu->screen.atlas(), m_params.pixelRatio);
    if (!m_workspace.view().walkerHeight()) {
        addMarkedCuts(geometry, m_instances, m_workspace.view(), m_workspace.selection());
    }
    if (m_workspace.view().settings().showsMarkers && !m_workspace.view().walkerHeight()) {
        addPaths(geometry, m_instances, m_workspace.view());
        addMarkers(geometry);
    }
    addChangeTraces(geometry, m_workspace);
    if (m_workspace.view().settings().showsNotes) {
        addNotes(geometry, m_instances, m_workspace);
    }
    geometry.add(m_colliderLegend);
    m_overlay = overlay();
    geometry.add(m_overlay);
    m_gpu->screen.show(m_params, geometry);
    m_gpu->engine.submit();
    ++m_counts.frames;
    m_counts.drawCalls = m_gpu->engine.drawCalls();
    m_counts.uploadedInstances = m_gpu->gpuScene.uploadedInstances();
    m_counts.lampMaps = m_gpu->renderer.lampMapsDrawn();
    m_counts.meshes = m_gpu->gpuScene.gpuAssets().meshCount();
    if (const QString reason = m_gpu->engine.effects().failure(); !reason.isEmpty() && !m_hasFailed) {
        m_hasFailed = true;
        emit failed(reason);
    }
}

} // namespace diorama::drawing
