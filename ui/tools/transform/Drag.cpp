#include "ui/tools/transform/Drag.h"

#include "core/authoring/Clone.h"
#include "core/authoring/Grid.h"
#include "core/authoring/Moving.h"
#include "core/authoring/blockout/Openings.h"
#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/transform/Gizmo.h"
#include "ui/workspace/MoveSelection.h"
#include "ui/workspace/People.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {

std::unique_ptr<Drag> Drag::begin(Workspace& workspace, const Start& start) {
    if (!workspace.people().allowsEditing()) {
        return nullptr;
    }
    const auto frame = gizmoFrameOf(workspace, start.mode, workspace.view().settings().usesLocalAxes);
    if (selectionToMove(workspace).isEmpty() || !frame) {
        return nullptr;
    }
    return std::make_unique<Drag>(workspace, start, *frame);
}

Drag::Drag(Workspace& workspace, const Start& start, const GizmoFrame& frame)
    : m_mode(start.mode), m_isLocal(workspace.view().settings().usesLocalAxes),
      m_awaitsPointer(start.awaitsPointer), m_context{workspace, start.handle, frame, start.pixel,
                                                      movableSelection(workspace)},
      m_cursor(start.pixel) {
    const Scene& scene = workspace.shown();
    if (start.duplicates) {
        m_copies = duplicating(scene, m_context.keys, workspace.shared().freshKeys());
        for (const NodeRef& copy : std::as_const(m_copies->copies)) {
            m_context.moving.insert(copy->key);
        }
    } else {
        const QList<Key> moving = withDescendants(scene, m_context.keys);
        m_context.moving = {moving.begin(), moving.end()};
        if (const Other* rival = workspace.people().draggerOf(scene, m_context.keys)) {
            workspace.notices().post(
                {Text::tr("%1 is dragging this too. Whoever lets go last decides where it ends up.")
                     .arg(shownName(rival->person))});
        }
    }
    regrip(start.handle, m_isLocal);
}

void Drag::move(const Pointer& pointer) {
    m_cursor = pointer.position;
    if (m_awaitsPointer && pointer.isInView) {
        m_awaitsPointer = false;
        m_context.start = m_cursor;
        regrip(m_context.handle, m_isLocal);
    }
    m_motion = m_constraint->read(pointer);
    if (!m_typed.isEmpty()) {
        const auto amount = m_typed.value();
        m_motion = amount ? m_constraint->exactly(*amount) : Motion();
    }
    if (!m_context.workspace.view().settings().usesOwnOrigins) {
        m_motion.pivot = m_context.frame.origin;
    }
    m_snaps = m_context.snaps(pointer);
    if (m_snaps) {
        m_motion = keptOnGrid(m_context.workspace.shown(), m_context.keys, m_motion,
                              m_context.workspace.view().settings().moveStep);
    }
    m_context.workspace.previews().show(edit());
    emit m_context.workspace.people().dragged(m_context.keys, m_copies.has_value(), m_motion);
}

void Drag::finish() {
    Workspace& workspace = m_context.workspace;
    const bool isKept = (!m_motion.isNone() || m_copies) && !workspace.submit(edit()).isNull();
    if (isKept) {
        Motion motion = m_motion;
        // What kept this turn on the grid would not suit the next.
        motion.offset = m_mode == GizmoMode::Move ? motion.offset : glm::dvec3(0);
        workspace.actions().setLastAction(
            [&workspace, motion, duplicates = m_copies.has_value(), snaps = m_snaps] {
                moveSelection(workspace, motion, duplicates, snaps);
            });
    }
    workspace.previews().clear();
    emit workspace.people().dropped(isKept);
}

void Drag::cancel() {
    m_context.workspace.previews().clear();
    emit m_context.workspace.people().dropped(false);
}

void Drag::handleKey(const QKeyEvent& event) {
    if (event.type() != QEvent::KeyPress || (event.isAutoRepeat() && event.key() != Qt::Key_Backspace)) {
        return;
    }
    const int key = event.key();
    if (event.modifiers().testFlag(Qt::ControlModifier) && key >= Qt::Key_A && key <= Qt::Key_Z) {
        // A shortcut from habit, such as Ctrl+Z, which chooses no axis.
        return;
    }
    if (key >= Qt::Key_X && key <= Qt::Key_Z) {
        const bool isPlane = event.modifiers().testFlag(Qt::ShiftModifier) && m_mode != GizmoMode::Rotate;
        chooseAxis({isPlane ? Handle::Shape::Plane : Handle::Shape::Axis, key - Qt::Key_X});
    } else if (key == Qt::Key_G || key == Qt::Key_R || key == Qt::Key_S) {
        m_mode =
            key == Qt::Key_G ? GizmoMode::Move : (key == Qt::Key_R ? GizmoMode::Rotate : GizmoMode::Scale);
        m_typed = {};
        m_context.start = m_cursor;
        regrip(usualHandle(m_context.workspace, m_mode), m_context.workspace.view().settings().usesLocalAxes);
    } else {
        m_typed.take(event);
    }
}

bool Drag::hasLostItsNodes() const {
    const Scene& scene = m_context.workspace.shown();
    const auto isThere = [&](Key key) { return scene.contains(key); };
    // Copies need their parents, which the originals vouch for.
    return m_copies ? !std::ranges::all_of(m_context.keys, isThere)
                    : std::ranges::none_of(m_context.keys, isThere);
}

void Drag::draw(Overlay& overlay) const {
    const ViewCamera& camera = m_context.workspace.view().camera();
    const Handle handle = m_context.handle;
    if (const auto screen = ScreenFrame::at(camera, m_context.frame.origin)) {
        for (int axis = 0; axis < 3; ++axis) {
            if (handle.shape == (axis == handle.axis ? Handle::Shape::Axis : Handle::Shape::Plane)) {
                const QPointF reach = directionOf(screen->along(m_context.frame.axes[axis])) * 4000;
                overlay.lines.append(
                    {screen->centre - reach, screen->centre + reach, faded(axisColor(axis), 0.8), 1.25});
            }
        }
    }
    m_constraint->draw(overlay, m_motion);
    Gizmo(camera, {m_context.frame.origin + m_motion.offset, m_context.frame.axes}, m_mode)
        .drawOnly(overlay, handle);
    drawBesideCursor(overlay, m_cursor, camera.size(), m_constraint->describe(m_motion, m_typed.text()));
}

QString Drag::hint() const {
    if (m_mode == GizmoMode::Move) {
        return Text::tr("X Y Z: axis · Type a distance · Ctrl: snap · Shift: onto surfaces · V: onto a "
                        "vertex · Esc: cancel");
    }
    return m_mode == GizmoMode::Rotate ? Text::tr("X Y Z: axis · Type an angle · Ctrl: snap · Esc: cancel")
                                       : Text::tr("X Y Z: axis · Type a factor · Ctrl: snap · Esc: cancel");
}

Handle Drag::usualHandle(const Workspace& workspace, GizmoMode mode) {
    if (mode == GizmoMode::Rotate && !workspace.view().camera().viewpoint().isOrthographic) {
        return {Handle::Shape::Axis, 1};
    }
    // A window slides in its wall.
    const Node* active =
        mode == GizmoMode::Move ? workspace.shown().find(workspace.selection().active()) : nullptr;
    if (const auto through = active ? directionThrough(workspace.shown(), *active) : std::nullopt) {
        const auto frame = gizmoFrameOf(workspace, mode, workspace.view().settings().usesLocalAxes);
        for (int axis = 0; frame && axis < 3; ++axis) {
            if (std::abs(glm::dot(frame->axes[axis], *through)) > 0.9999) {
                return {Handle::Shape::Plane, axis};
            }
        }
    }
    return {mode == GizmoMode::Move ? Handle::Shape::Body : Handle::Shape::Free};
}

/// The same key again swaps between the world's axis and the node's own.
void Drag::chooseAxis(Handle handle) {
    const bool isAgain = std::exchange(m_chosen, handle) == handle;
    regrip(handle, isAgain ? !m_isLocal : m_context.workspace.view().settings().usesLocalAxes);
}

void Drag::regrip(Handle handle, bool isLocal) {
    m_context.workspace.previews().clear();
    m_isLocal = isLocal;
    m_context.handle = handle;
    m_context.frame = gizmoFrameOf(m_context.workspace, m_mode, isLocal).value_or(m_context.frame);
    m_constraint = m_mode == GizmoMode::Move ? moveConstraint(m_context)
                                             : (m_mode == GizmoMode::Rotate ? turnConstraint(m_context)
                                                                            : scaleConstraint(m_context));
}

Edit Drag::edit() const {
    const Scene& scene = m_context.workspace.shown();
    return m_copies ? Edit(placing(scene, *m_copies, m_motion))
                    : Edit(placing(scene, m_context.keys, m_motion));
}

} // namespace diorama
