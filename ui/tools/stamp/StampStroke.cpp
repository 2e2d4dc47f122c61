#include "ui/tools/stamp/StampStroke.h"

#include "core/authoring/Array.h"
#include "core/authoring/blockout/DrawingPlane.h"
#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/workspace/Workspace.h"

#include <QLocale>

namespace diorama {
namespace {

/// Tiles whose rims overlap, and walls that meet at a corner, share less than this.
constexpr double takenShare = 0.25;
/// Near the horizon a pixel is worth any number of cells. In multiples of the distance to what is looked at.
constexpr double furthestStroke = 10;

glm::dvec2 fromAbove(glm::dvec3 vector) {
    return {vector.x, vector.z};
}

bool isWallLike(glm::dvec3 size) {
    return 2 * std::min(size.x, size.z) < std::min(size.y, std::max(size.x, size.z));
}

glm::dvec2 cellFor(glm::dvec3 size, std::optional<double> step, double fallback) {
    // A wall's cell is square, or an unsteady hand would lay it several deep.
    glm::dvec2 cell = isWallLike(size) ? glm::dvec2(std::max(size.x, size.z)) : fromAbove(size);
    if (std::min(cell.x, cell.y) < 1e-3) {
        cell = glm::dvec2(fallback);
    }
    // A rim that juts out a little does not cost a whole step.
    return step ? glm::max(glm::ceil(cell / *step - 0.1), 1.0) * *step : cell;
}

} // namespace

StampStroke::StampStroke(Workspace& workspace, const Stamp& stamp, const Start& start)
    : m_workspace(workspace), m_stamp(stamp), m_start(start), m_copies(stamp.copies()),
      m_cell(cellFor(roomOf(start.transform).size(), start.step, workspace.view().settings().moveStep)),
      m_cursor(start.pixel) {
    lineUpWithNeighbour();
    if (const auto pressed = placeAt(start.pixel); pressed && glm::round(*pressed) != glm::dvec2(0)) {
        m_lead = -*pressed;
    }
    m_last = placeAt(start.pixel).value_or(glm::dvec2(0));
    lay(glm::dvec2(0));
    m_workspace.previews().show(m_stamp.preview(m_ghosts));
}

void StampStroke::move(const Pointer& pointer) {
    m_cursor = pointer.position;
    const std::optional<glm::dvec2> place = placeAt(m_cursor);
    if (!place) {
        return;
    }
    const glm::dvec2 from = std::exchange(m_last, *place);
    const qsizetype before = m_spots.size();
    // A quick hand leaps over cells between two events.
    const auto samples = qint64(std::ceil(4 * glm::distance(from, *place)));
    for (qint64 sample = 1; sample <= samples && !m_isFull; ++sample) {
        lay(glm::mix(from, *place, double(sample) / double(samples)));
    }
    if (m_spots.size() > before) {
        m_workspace.previews().show(m_stamp.preview(m_ghosts));
    }
}

void StampStroke::finish() {
    // Someone else may have filled a cell meanwhile.
    m_copies = m_stamp.copies();
    m_spots.removeIf([this](const Stamp::Spot& spot) { return isTaken(spot.transform); });
    m_workspace.previews().clear();
    if (!m_spots.isEmpty()) {
        m_workspace.submit(m_stamp.adding(m_spots));
    }
}

void StampStroke::cancel() {
    m_workspace.previews().clear();
}

void StampStroke::draw(Overlay& overlay) const {
    drawBesideCursor(overlay, m_cursor, m_workspace.view().camera().size(),
                     Text::tr("× %1").arg(QLocale().toString(m_spots.size())));
}

QString StampStroke::hint() const {
    return m_isFull ? Text::tr("One drag lays no more than this. Let go, and drag again.")
                    : Text::tr("Let go to keep them · Esc: cancel");
}

Bounds StampStroke::roomOf(const Transform& transform) const {
    return m_stamp.extent().transformed(transform.matrix());
}

bool StampStroke::isTaken(const Transform& transform) const {
    const Bounds room = roomOf(transform);
    return std::ranges::any_of(m_copies,
                               [&](const Bounds& copy) { return overlapBy(takenShare, copy, room); });
}

/// So that a second row meets the first, also where a tile is several steps wide or nothing snaps.
void StampStroke::lineUpWithNeighbour() {
    const Bounds room = roomOf(m_start.transform);
    double nearest = 1.5;
    glm::dvec2 shift(0);
    for (const Bounds& copy : std::as_const(m_copies)) {
        const glm::dvec3 apart = copy.center() - room.center();
        const glm::dvec2 cells = fromAbove(apart) / m_cell;
        const double distance = std::max(std::abs(cells.x), std::abs(cells.y));
        const bool isAlike = glm::distance(copy.size(), room.size()) < 1e-3 && std::abs(apart.y) < 1e-3;
        if (isAlike && distance < nearest && !isWallLike(room.size())) {
            nearest = distance;
            shift = (cells - glm::round(cells)) * m_cell;
        }
    }
    // A neighbour that is off the grid does not lead the row off it.
    shift = m_start.step ? glm::round(shift / *m_start.step) * *m_start.step : shift;
    m_start.transform.position += glm::vec3(shift.x, 0, shift.y);
}

std::optional<glm::dvec2> StampStroke::placeAt(QPointF pixel) const {
    const ViewCamera& camera = m_workspace.view().camera();
    const glm::dvec3 middle = roomOf(m_start.transform).center();
    const auto point = meetPlane(camera.rayThrough(pixel), {0, m_start.level, 0}, {0, 1, 0});
    const double reach = furthestStroke * std::max(camera.viewpoint().distance,
                                                   glm::distance(middle, camera.viewpoint().eye()));
    if (!point || glm::distance(*point, middle) > reach) {
        return {};
    }
    return fromAbove(*point - middle) / m_cell + m_lead;
}

void StampStroke::lay(glm::dvec2 place) {
    const glm::dvec2 cell = glm::round(place);
    const qsizetype crossed = m_crossed.size();
    m_crossed.insert({qint64(cell.x), qint64(cell.y)});
    Transform transform = m_start.transform;
    transform.position =
        tidied(glm::dvec3(transform.position) + glm::dvec3(cell.x * m_cell.x, 0, cell.y * m_cell.y));
    if (m_crossed.size() == crossed || isTaken(transform)) {
        return;
    }
    m_spots.append({transform});
    m_ghosts += m_stamp.ghostAt({transform});
    m_isFull = m_spots.size() >= maxStrokeCopies || m_ghosts.size() >= maxArrayNodes;
}

} // namespace diorama
