#include "ui/tools/land/PathTool.h"

#include "core/authoring/land/PathEditing.h"
#include "core/authoring/land/Scatter.h"
#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Landing.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {

PathTool::PathTool(Workspace& workspace, Node path, Key repeated)
    : m_workspace(workspace), m_path(std::move(path)), m_repeated(repeated) {}

void PathTool::hover(const std::optional<Pointer>& pointer) {
    const std::optional<NodeHit> old = std::exchange(m_aim, pointer ? spotAt(*pointer) : std::nullopt);
    m_aimsAtStart = pointer && m_points.size() > 2 && isOnPoint(0, pointer->position);
    if (m_aim && (!old || old->point != m_aim->point)) {
        showPreview();
    }
}

void PathTool::click(const Pointer& press, bool /*isDouble*/) {
    if (!takes(press)) {
        return;
    }
    if (m_points.size() > 2 && isOnPoint(0, press.position)) {
        commit(true);
    } else if (!m_points.isEmpty() && isOnPoint(m_points.size() - 1, press.position)) {
        commit(false);
    } else if (const std::optional<NodeHit> spot = spotAt(press)) {
        m_points.append(spot->point);
        m_isOnLand = m_isOnLand &&
                     (m_workspace.shown().find(spot->key, Kind::Terrain) ||
                      m_workspace.shown().find(spot->key, Kind::Path)) &&
                     std::abs(m_workspace.evaluated().land().groundAt(spot->point).value_or(1e9) -
                              spot->point.y) < 0.5;
        m_points.size() == maxPathPoints ? commit(false) : showPreview();
    }
}

bool PathTool::takesKey(const QKeyEvent& event) const {
    return !m_points.isEmpty() &&
           QList{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Escape}.contains(
               Qt::Key(event.key()));
}

void PathTool::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape || (event.key() == Qt::Key_Backspace && m_points.size() == 1)) {
        startOver();
    } else if (event.key() == Qt::Key_Backspace) {
        m_points.removeLast();
        showPreview();
    } else {
        commit(false);
    }
}

void PathTool::draw(Overlay& overlay) const {
    const ViewCamera& camera = m_workspace.view().camera();
    for (glm::dvec3 point : m_aim && !m_aimsAtStart ? m_points + QList{m_aim->point} : m_points) {
        if (const std::optional<QPointF> pixel = camera.project(point)) {
            drawVertexMark(overlay, *pixel);
        }
    }
}

QString PathTool::hint() const {
    return m_points.isEmpty()
               ? Text::tr("Click: the first point · Ctrl: snap · Esc: stop")
               : Text::tr(
                     "Click: the next point · Enter or the last point: finish · The first point: close · "
                     "Backspace: take one back · Esc: cancel");
}

std::optional<NodeHit> PathTool::spotAt(const Pointer& pointer) const {
    Picker& picker = m_workspace.picker();
    QSet<Key> lookedThrough;
    std::optional<NodeHit> spot = surfaceUnderScatter(
        m_workspace.shown(), m_workspace.view().camera().rayThrough(pointer.position),
        [&](const Ray& ray, const QSet<Key>& ignored) { return picker.surfaceAlong(ray, ignored); },
        lookedThrough);
    if (const auto footing = spot ? std::nullopt : picker.footingAt(pointer.position, lookedThrough)) {
        spot = NodeHit{*footing};
    }
    const Settings& settings = m_workspace.view().settings();
    if (spot && settings.snapsToSteps != pointer.modifiers.testFlag(Qt::ControlModifier)) {
        spot->point = snappedOnGround(spot->point, settings.moveStep);
    }
    if (spot && m_workspace.shown().find(spot->key, Kind::Terrain)) {
        // The preview may have levelled what was hit.
        spot->point.y = m_workspace.evaluated().land().groundAt(spot->point).value_or(spot->point.y);
    }
    return spot;
}

bool PathTool::isOnPoint(qsizetype index, QPointF pixel) const {
    constexpr double reach = 8;
    const std::optional<QPointF> seen = m_workspace.view().camera().project(m_points[index]);
    return seen && lengthOf(*seen - pixel) < reach;
}

Result<Edit> PathTool::edit(const QList<glm::dvec3>& points, bool isClosed, KeySource& freshKeys) const {
    const Node path = m_path.with(Field::Closed, isClosed)
                          .with(Field::FollowsGround, m_isOnLand)
                          .with(Field::LevelsGround, m_isOnLand && m_path.has(Field::LevelsGround));
    const Add add = addingPath(m_workspace.shown(), path, points, freshKeys);
    if (m_repeated == noKey) {
        return add;
    }
    return repeatingAlong(m_workspace.evaluated(), {add.nodes.first()->key}, m_repeated,
                          meshesOf(m_workspace), freshKeys)
        .map([&](const Edit& repeating) {
            return Edit(Batch{{add, repeating}, Verb::Add});
        });
}

void PathTool::showPreview() {
    KeySource keys = m_previewKeys;
    const QList<glm::dvec3> points = m_aim && !m_aimsAtStart ? m_points + QList{m_aim->point} : m_points;
    if (const Result<Edit> drawn = m_points.isEmpty() ? failure({}) : edit(points, m_aimsAtStart, keys)) {
        m_workspace.previews().show(*drawn);
    }
}

void PathTool::commit(bool isClosed) {
    if (m_points.size() < 2) {
        return;
    }
    const EditId id = m_workspace.submitOrTell(edit(m_points, isClosed, m_workspace.shared().freshKeys()));
    // The next path repeats the prefab that this one has made of the object.
    if (const Node* path = m_workspace.shown().find(m_workspace.selection().active(), Kind::Path);
        path && !id.isNull()) {
        m_repeated = path->get<Key>(Field::Repeat);
    }
    startOver();
}

void PathTool::startOver() {
    m_points.clear();
    m_isOnLand = true;
    m_aimsAtStart = false;
    m_workspace.previews().clear();
}

} // namespace diorama
