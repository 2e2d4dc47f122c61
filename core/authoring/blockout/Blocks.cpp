#include "core/authoring/blockout/Blocks.h"

#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace diorama {
namespace {

constexpr glm::dvec3 upwards(0, 1, 0);
constexpr double tolerance = 1e-6;
/// By which a mitre's cut reaches past its wall.
constexpr double mitreMargin = 0.05;

/// Collects new nodes that are given by their places in the world.
class BlockList {
public:
    struct Holder {
        Key key = noKey;
        glm::dmat4 matrix{1};
    };

    BlockList(const Scene& scene, KeySource& freshKeys)
        : m_names(scene), m_freshKeys(freshKeys), m_order(orderAtEnd(scene, noKey)) {}

    Holder add(Node node, const Holder& parent, const glm::dmat3& axes, glm::dvec3 place) {
        node.key = m_freshKeys.next();
        node.name = m_names.claim(node.name);
        node.parent = parent.key;
        node.order = m_order + double(m_nodes.size());
        node.transform = transformUnder(parent.matrix, axes, place);
        m_nodes.append(share(node));
        return {node.key, parent.matrix * node.transform.matrix()};
    }

    Add edit() const { return {m_nodes}; }

private:
    Names m_names;
    KeySource& m_freshKeys;
    double m_order;
    QList<NodeRef> m_nodes;
};

Node sizedBox(const QString& name, glm::dvec3 size) {
    return Node{.kind = Kind::Box, .name = name}.with(Field::Size, tidied(size));
}

/// With X along a level direction.
glm::dmat3 axesAlong(glm::dvec3 direction) {
    return {direction, upwards, glm::cross(direction, upwards)};
}

glm::dmat3 axesFor(Kind kind, const DrawnRectangle& footprint, int quarterTurns) {
    const DrawingPlane& plane = footprint.plane;
    if (kind == Kind::Cylinder) {
        return plane.axes;
    }
    glm::dmat3 axes = plane.uprightAxes();
    if (kind == Kind::Box) {
        return axes;
    }
    if (!plane.isWall()) {
        const glm::dvec2 drag = footprint.to - footprint.from;
        const int longer = std::abs(drag.x) > std::abs(drag.y) ? 0 : 1;
        const glm::dvec3 onwards = plane.axes[2 * longer] * std::copysign(1.0, drag[longer]);
        axes[2] = kind == Kind::Arch ? axes[2 - 2 * longer] : -onwards;
        axes[0] = glm::cross(axes[1], axes[2]);
    }
    for (int turn = 0; turn < quarterTurns % 4; ++turn) {
        axes = {axes[2], axes[1], -axes[0]};
    }
    return axes;
}

/// One wall of a run, before its corners are worked out.
struct Stretch {
    glm::dvec3 from;
    glm::dvec3 to;

    glm::dvec3 direction() const { return glm::normalize(to - from); }
    bool goesOnAs(const Stretch& next) const {
        return glm::distance(direction(), next.direction()) < tolerance;
    }
};

/// Those in one line are joined.
QList<Stretch> stretchesThrough(const DrawingPlane& plane, const QList<glm::dvec2>& points) {
    QList<Stretch> stretches;
    for (qsizetype index = 1; index < points.size(); ++index) {
        const Stretch next{plane.pointAt(points[index - 1]), plane.pointAt(points[index])};
        if (glm::distance(next.from, next.to) < tolerance) {
            continue;
        }
        if (!stretches.isEmpty() && stretches.last().goesOnAs(next)) {
            stretches.last().to = next.to;
        } else {
            stretches.append(next);
        }
    }
    return stretches;
}

struct WallEnd {
    /// How far the wall's box reaches past the point.
    double reach = 0;
    /// Of the mitre's plane, pointing out of the wall.
    std::optional<glm::dvec3> mitre;
};

/// The end of the one, and the start of the other. The reach is infinite where the run doubles back.
std::pair<WallEnd, WallEnd> cornerBetween(const Stretch& one, const Stretch& other, double thickness) {
    const glm::dvec3 sum = one.direction() + other.direction();
    if (one.goesOnAs(other)) {
        return {};
    }
    if (std::abs(glm::dot(one.direction(), other.direction())) < tolerance) {
        return {{thickness / 2}, {-thickness / 2}};
    }
    // The ratio is the tangent of half the turn.
    const double reach = thickness / 2 * glm::distance(one.direction(), other.direction()) / glm::length(sum);
    return {{reach, glm::normalize(sum)}, {reach, -glm::normalize(sum)}};
}

void addMitre(BlockList& blocks, const BlockList::Holder& wall, const WallEnd& end, glm::dvec3 corner,
              WallSection section) {
    if (!end.mitre) {
        return;
    }
    const double length = std::hypot(section.thickness, 2 * end.reach);
    const glm::dvec3 size(section.thickness, section.height + 2 * mitreMargin, length + 2 * mitreMargin);
    blocks.add(sizedBox(Text::tr("Corner"), size).with(Field::Cut, true), wall, axesAlong(*end.mitre),
               corner + *end.mitre * size.x / 2.0 + upwards * section.height / 2.0);
}

} // namespace

int stepsFor(double height) {
    constexpr double riser = 0.18;
    return int(std::clamp(std::round(height / riser), 1.0, double(infoOf(Field::Steps).maximum)));
}

Add drawingShape(const Scene& scene, Kind kind, const DrawnRectangle& footprint, double height,
                 int quarterTurns, KeySource& freshKeys) {
    const glm::dmat3 axes = axesFor(kind, footprint, quarterTurns);
    const glm::dvec3 diagonal =
        footprint.plane.axes * glm::dvec3(footprint.size().x, height, footprint.size().y);
    const glm::dvec3 size = glm::abs(glm::transpose(axes) * diagonal);
    Node shape = Node{.kind = kind, .name = labelOf(kind)}.with(Field::Size, tidied(size));
    if (kind == Kind::Stairs) {
        shape.set(Field::Steps, stepsFor(size.y));
    }
    BlockList blocks(scene, freshKeys);
    blocks.add(std::move(shape), {}, axes, footprint.plane.pointAt(footprint.middle(), height / 2));
    return blocks.edit();
}

std::optional<Add> drawingRoom(const Scene& scene, const DrawnRectangle& footprint, WallSection section,
                               KeySource& freshKeys) {
    const auto& [height, thickness] = section;
    const glm::dvec2 outer = footprint.size();
    const glm::dvec2 inner = outer - 2 * thickness;
    if (std::min({inner.x, inner.y, height - thickness, thickness}) < tolerance) {
        return {};
    }
    const DrawingPlane& plane = footprint.plane;
    BlockList blocks(scene, freshKeys);
    const auto room = blocks.add({.name = Text::tr("Room", "of a building")}, {}, plane.axes,
                                 plane.pointAt(glm::min(footprint.from, footprint.to)));
    blocks.add(sizedBox(Text::tr("Floor"), {outer.x, thickness, outer.y}), room, plane.axes,
               plane.pointAt(footprint.middle(), thickness / 2));
    // Each has its front to the outside, so that one face's material goes on all four alike.
    for (glm::dvec2 side : {glm::dvec2(0, 1), glm::dvec2(1, 0), glm::dvec2(0, -1), glm::dvec2(-1, 0)}) {
        const glm::dvec3 outwards = plane.axes * glm::dvec3(side.x, 0, side.y);
        blocks.add(
            sizedBox(Text::tr("Wall"), {side.x == 0 ? outer.x : inner.y, height - thickness, thickness}),
            room, axesAlong(glm::cross(upwards, outwards)),
            plane.pointAt(footprint.middle() + side * (outer - thickness) / 2.0, (height + thickness) / 2));
    }
    return blocks.edit();
}

std::optional<Add> drawingWalls(const Scene& scene, const DrawingPlane& plane,
                                const QList<glm::dvec2>& points, WallSection section, KeySource& freshKeys) {
    const QList<Stretch> stretches = stretchesThrough(plane, points);
    const qsizetype count = stretches.size();
    if (count == 0 || std::min(section.height, section.thickness) < tolerance) {
        return {};
    }
    const bool isClosed = glm::distance(stretches.first().from, stretches.last().to) < tolerance;
    QList<WallEnd> starts(count);
    QList<WallEnd> ends(count);
    for (qsizetype index = 0; index < (isClosed ? count : count - 1); ++index) {
        const qsizetype next = (index + 1) % count;
        std::tie(ends[index], starts[next]) =
            cornerBetween(stretches[index], stretches[next], section.thickness);
    }
    BlockList blocks(scene, freshKeys);
    const auto group = count > 1
                           ? blocks.add({.name = Text::tr("Walls")}, {}, plane.axes, stretches.first().from)
                           : BlockList::Holder();
    for (qsizetype index = 0; index < count; ++index) {
        const Stretch& stretch = stretches[index];
        if (std::abs(starts[index].reach) + std::abs(ends[index].reach) >=
            glm::distance(stretch.from, stretch.to)) {
            return {};
        }
        const glm::dvec3 from = stretch.from - stretch.direction() * starts[index].reach;
        const glm::dvec3 to = stretch.to + stretch.direction() * ends[index].reach;
        const auto wall = blocks.add(
            sizedBox(Text::tr("Wall"), {glm::distance(from, to), section.height, section.thickness}), group,
            axesAlong(stretch.direction()), (from + to + upwards * section.height) / 2.0);
        addMitre(blocks, wall, starts[index], stretch.from, section);
        addMitre(blocks, wall, ends[index], stretch.to, section);
    }
    return blocks.edit();
}

} // namespace diorama
