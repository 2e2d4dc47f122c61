#include "ui/tools/walk/WalkGesture.h"

#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/walk/StandingSpot.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace diorama {
namespace {

constexpr double mouseDegreesPerPixel = 0.16;
constexpr double turnDegreesPerSecond = 120;
constexpr double steepestPitch = 89;
constexpr double walkingFieldOfView = 65;
/// Of the view's width. A pointer that cannot be locked keeps turning the view from there.
constexpr double edgeShare = 0.15;
/// Its height in the view gives the pitch, over this range of degrees and with this stiffness per second.
constexpr double pitchRange = 140;
constexpr double pitchStiffness = 20;
constexpr std::chrono::milliseconds advanceInterval{8};

/// Its world matrix.
std::optional<glm::dmat4> markerToStartAt(const Workspace& workspace) {
    const Scene& scene = workspace.previews().scene();
    const Node* marker = scene.find(workspace.selection().active(), Kind::Marker);
    return marker ? std::optional(worldMatrix(scene, marker->key)) : std::nullopt;
}

double startingHeadingIn(const Workspace& workspace) {
    const glm::dvec3 back = markerToStartAt(workspace).value_or(glm::dmat4(0))[2];
    const bool facesSomeWay = std::hypot(back.x, back.z) > 1e-3 * glm::length(back);
    return facesSomeWay ? glm::degrees(std::atan2(back.x, back.z))
                        : workspace.view().camera().viewpoint().heading();
}

} // namespace

WalkGesture::WalkGesture(Workspace& workspace, QPointF pixel)
    : CameraGesture(workspace, pixel), m_colliders(workspace),
      m_isOnColliders(workspace.view().settings().walksOnColliders && !m_colliders.isEmpty()),
      m_walker(walkerAt(pixel)), m_heading(startingHeadingIn(workspace)),
      m_fieldOfViewBefore(workspace.view().camera().viewpoint().fieldOfView) {
    workspace.view().setWalkerHeight(m_walker.body().height);
    showView();
    if (workspace.view().settings().walksOnColliders && !m_isOnColliders) {
        workspace.notices().post({Text::tr("Nothing collides yet, so you are stopped by what is seen. Select "
                                           "a group, and set its Collision in the inspector.")});
    }
    tellOfGridFloor();
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] {
        const double seconds = double(m_sinceAdvance.nsecsElapsed()) / 1e9;
        m_sinceAdvance.start();
        advance(seconds);
    });
    m_sinceAdvance.start();
    m_timer.start(advanceInterval);
}

Walker WalkGesture::walkerAt(QPointF pixel) {
    const Body& body = workspace().view().settings().walker;
    const std::optional<glm::dmat4> marker = markerToStartAt(workspace());
    const auto meshesIn = [this](const Bounds& box) {
        return m_isOnColliders ? m_colliders.piecesIn(box) : workspace().picker().meshesIn(box);
    };
    return {body, meshesIn,
            marker ? glm::dvec3((*marker)[3]) : standingSpotAt(workspace(), pixel, body.height),
            m_isOnColliders ? GridFloor::LastResort : GridFloor::Always};
}

void WalkGesture::tellOfGridFloor() const {
    if (m_isOnColliders && m_walker.hasGridFloor()) {
        workspace().notices().post(
            {Text::tr("No floor under your start collides. A player would fall, but the grid holds you.")});
    }
}

void WalkGesture::move(const Pointer& pointer) {
    const auto pixel = pointer.isInView && m_isFocused ? std::optional(pointer.position) : std::nullopt;
    if (const auto last = std::exchange(m_pixel, pixel); last && pixel && last != pixel) {
        m_hasPointerMoved = true;
        m_hasPointerBeenLevel = m_hasPointerBeenLevel || std::abs(pitchAt(*pixel)) < pitchRange / 10;
        drag({pixel->x() - last->x(), 0});
    }
}

void WalkGesture::finish() {
    Viewpoint view = workspace().view().camera().viewpoint();
    view.fieldOfView = m_fieldOfViewBefore;
    workspace().view().camera().setViewpoint(view);
    workspace().view().setWalkerHeight({});
    // A cut below the eye would take away the very storey that one has walked to.
    if (workspace().view().isAboveCut(view.eye().y)) {
        workspace().view().setCutHeight({});
    }
}

void WalkGesture::cancel() {
    CameraGesture::cancel();
    workspace().view().setWalkerHeight({});
}

void WalkGesture::handleKey(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyPress) {
        m_held.insert(event.key());
        m_wantsToJump = m_wantsToJump || event.key() == Qt::Key_Space;
    } else if (!event.isAutoRepeat()) {
        m_held.remove(event.key());
    }
}

void WalkGesture::setFocused(bool isFocused) {
    m_isFocused = isFocused;
    m_held.clear();
    m_wantsToJump = false;
}

void WalkGesture::draw(Overlay& overlay) const {
    const QRectF view({}, workspace().view().camera().size());
    drawDisc(overlay, view.center(), 2.5, faded(plateColor, 0.6));
    drawDisc(overlay, view.center(), 1.5, neutralColor);
    overlay.labels.append(
        {{view.center().x(), 22},
         m_isFocused ? Text::tr("Walking: Esc goes back") : Text::tr("Walking: click here to go on"),
         neutralColor,
         plateColor});
}

QString WalkGesture::hint() const {
    return (m_isOnColliders ? Text::tr("Stopped by the collision") : Text::tr("Stopped by what is seen")) +
           " · " +
           Text::tr("W A S D: walk · Mouse: look · Shift: run · Space: jump · Enter: stay here · Esc: back");
}

void WalkGesture::advance(double seconds) {
    turn((held(Qt::Key_Left) - held(Qt::Key_Right)) * turnDegreesPerSecond * seconds, 0);
    followFreePointer(seconds);
    const int restarts = m_walker.restarts();
    m_walker.advance(steering(), seconds);
    m_wantsToJump = false;
    showView();
    if (m_walker.restarts() != restarts) {
        workspace().notices().post({Text::tr("You fell out of the world, and are back where you began.")});
        tellOfGridFloor();
    }
}

void WalkGesture::drag(QPointF pixels) {
    turn(-pixels.x() * mouseDegreesPerPixel, -pixels.y() * mouseDegreesPerPixel);
    showView();
}

void WalkGesture::turn(double left, double up) {
    m_heading += left;
    m_pitch = std::clamp(m_pitch + up, -steepestPitch, steepestPitch);
}

void WalkGesture::followFreePointer(double seconds) {
    if (!m_pixel || !m_hasPointerMoved) {
        return;
    }
    const double left = 0.5 - m_pixel->x() / workspace().view().camera().size().width();
    const double depth = std::clamp((std::abs(left) - 0.5) / edgeShare + 1, 0.0, 1.0);
    const double up = m_hasPointerBeenLevel ? pitchAt(*m_pixel) - m_pitch : 0;
    // The last bit at once, so that the view comes to rest.
    turn(std::copysign(depth, left) * turnDegreesPerSecond * seconds,
         std::abs(up) < 0.1 ? up : up * std::min(pitchStiffness * seconds, 1.0));
}

double WalkGesture::pitchAt(QPointF pixel) const {
    return (0.5 - pixel.y() / workspace().view().camera().size().height()) * pitchRange;
}

Steering WalkGesture::steering() const {
    const double back =
        std::max(held(Qt::Key_S), held(Qt::Key_Down)) - std::max(held(Qt::Key_W), held(Qt::Key_Up));
    const glm::dvec3 way(held(Qt::Key_D) - held(Qt::Key_A), 0, back);
    return {.direction = way == glm::dvec3(0) ? way : facing(m_heading, 0) * glm::normalize(way),
            .runs = m_held.contains(Qt::Key_Shift),
            .jumps = m_wantsToJump || m_held.contains(Qt::Key_Space)};
}

void WalkGesture::showView() {
    const Body& body = m_walker.body();
    // The near plane follows the distance, and must stay within the body.
    Viewpoint view{.orientation = facing(m_heading, m_pitch),
                   .distance = std::min(2.5 * body.height, 20 * body.radius),
                   .fieldOfView = walkingFieldOfView};
    view.target = m_walker.eye() + view.forward() * view.distance;
    workspace().view().camera().setViewpoint(view);
}

} // namespace diorama
