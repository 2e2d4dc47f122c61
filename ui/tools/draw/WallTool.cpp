#include "ui/tools/draw/WallTool.h"

#include "core/base/Text.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>

namespace diorama {
namespace {

/// In metres.
constexpr double shortestWall = 0.001;
/// In pixels. This near to the first corner or the last, the pointer means that one.
constexpr double wallEndReach = 6;

} // namespace

void WallTool::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Backspace && phase() == Phase::Outline && !typed().isTyped(Dimension::First) &&
        m_corners.size() > 1) {
        m_corners.removeLast();
        m_confirmedAt.reset();
        showPreview();
    } else {
        SketchTool::pressKey(event);
    }
}

QString WallTool::hint() const {
    if (phase() == Phase::Start) {
        return Text::tr("Click where the walls begin · Ctrl: no snapping · Esc: stop");
    }
    return phase() == Phase::Height ? heightHint()
                                    : Text::tr("Click: a corner · Click it again, or the first: end · Type a "
                                               "length · Backspace: one back · Esc: cancel");
}

void WallTool::beginOutline() {
    m_aimed = origin().spot;
    m_corners = {m_aimed};
    m_confirmedAt.reset();
}

void WallTool::aimOutline(const Pointer& pointer, glm::dvec2 spot) {
    m_aimed = snapped(pointer, spot);
    const double reach =
        wallEndReach * workspace().view().camera().metresPerPixel(origin().plane.pointAt(spot));
    for (glm::dvec2 corner : {m_corners.first(), m_corners.last()}) {
        m_aimed = glm::distance(spot, corner) < reach ? corner : m_aimed;
    }
    if (m_confirmedAt != m_aimed) {
        m_confirmedAt.reset();
    }
}

bool WallTool::confirmOutline() {
    const glm::dvec2 corner = nextCorner();
    if (glm::distance(corner, m_corners.last()) < shortestWall) {
        return m_corners.size() > 1;
    }
    if (KeySource keys; !wallsThrough(outline(), keys)) {
        workspace().notices().post({Text::tr("That wall is too short for so sharp a corner.")});
        return false;
    }
    const bool isClosed = glm::distance(corner, m_corners.first()) < shortestWall;
    m_corners.append(isClosed ? m_corners.first() : corner);
    m_confirmedAt = m_aimed;
    typed() = {};
    return isClosed || m_corners.size() == maxWallPoints;
}

QList<glm::dvec2> WallTool::outline() const {
    return phase() == Phase::Outline ? m_corners + QList<glm::dvec2>{nextCorner()} : m_corners;
}

QList<TypedMeasures::Shown> WallTool::measures() const {
    if (phase() == Phase::Outline) {
        return {{Dimension::First, Text::tr("Length"), glm::distance(m_corners.last(), nextCorner())}};
    }
    return {{Dimension::Pulled, Text::tr("Height"), section().height},
            {Dimension::Thickness, Text::tr("Thickness"), section().thickness}};
}

std::optional<Add> WallTool::edit(KeySource& freshKeys) const {
    const std::optional<Add> walls = wallsThrough(outline(), freshKeys);
    return walls ? walls : wallsThrough(m_corners, freshKeys);
}

glm::dvec2 WallTool::nextCorner() const {
    const glm::dvec2 last = m_corners.last();
    const double length = glm::distance(last, m_aimed);
    if (!typed().isTyped(Dimension::First)) {
        return m_confirmedAt ? last : m_aimed;
    }
    return length < shortestWall ? last
                                 : last + (m_aimed - last) / length * typed().value(Dimension::First, length);
}

std::optional<Add> WallTool::wallsThrough(const QList<glm::dvec2>& corners, KeySource& freshKeys) const {
    return drawingWalls(workspace().shown(), origin().plane, corners, section(), freshKeys);
}

} // namespace diorama
