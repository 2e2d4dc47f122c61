#include "ui/viewport/overlay/PathMarks.h"

#include "core/evaluate/land/LandGeometry.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/workspace/People.h"

#include <QLineF>

namespace diorama::drawing {
namespace {

constexpr QColor routeColor(0x7f, 0xd8, 0xff);
constexpr QColor pathRimColor(0x1c, 0x1e, 0x24, 0x90);
/// In pixels.
constexpr double shortestPiece = 4;
constexpr double arrowSpacing = 120;
constexpr double arrowLength = 6;

struct MarkedPath {
    const MarkerNode* path;
    std::vector<const MarkerNode*> points;

    bool has(Mark mark) const {
        return path->marks.has(mark) ||
               std::ranges::any_of(points, [&](const MarkerNode* point) { return point->marks.has(mark); });
    }
    bool isActive() const { return has(Mark::Selected) || has(Mark::Hovered); }
};

class PathPen {
public:
    PathPen(OverlayGeometry& geometry, const ViewState& view) : m_geometry(geometry), m_view(view) {
        // The sides of a view that is a little larger, so that no line ends far off screen or behind the eye.
        const glm::dmat4 rows = glm::transpose(m_camera.viewpoint().projectionMatrix(m_camera.aspect()) *
                                               m_camera.viewpoint().viewMatrix());
        const glm::dvec4 wider = 1.1 * rows[3];
        m_planes = {wider + rows[0], wider - rows[0], wider + rows[1], wider - rows[1], rows[3] + rows[2]};
        if (const std::optional<double> top = view.cutAway()) {
            m_planes.emplace_back(0, -1, 0, *top);
        }
    }

    void line(const MarkerNode& path, const QColor& color, double width) {
        const std::vector<QLineF> pieces = withArrows(piecesOf(path));
        for (const QLineF& piece : pieces) {
            m_geometry.addLine({piece.p1(), piece.p2(), pathRimColor, width + 1.5});
        }
        for (const QLineF& piece : pieces) {
            m_geometry.addLine({piece.p1(), piece.p2(), color, width});
        }
        m_left -= std::ssize(pieces);
    }

    void dot(glm::dvec3 place, const QColor& color, double width) {
        const std::optional<QPointF> center = m_camera.project(place);
        if (center && QRectF({}, m_camera.size()).contains(*center) && !m_view.isAboveCut(place.y)) {
            m_geometry.addLine({*center, *center, pathRimColor, width + 3});
            m_geometry.addLine({*center, *center, color, width});
            --m_left;
        }
    }

    bool isSpent() const { return m_left <= 0; }

private:
    std::optional<QLineF> onScreen(glm::dvec3 from, glm::dvec3 to) const {
        for (const glm::dvec4& plane : m_planes) {
            const double start = glm::dot(plane, glm::dvec4(from, 1));
            const double end = glm::dot(plane, glm::dvec4(to, 1));
            if (start < 0 && end < 0) {
                return std::nullopt;
            }
            if (start < 0 || end < 0) {
                (start < 0 ? from : to) = glm::mix(from, to, start / (start - end));
            }
        }
        const std::optional<QPointF> start = m_camera.project(from);
        const std::optional<QPointF> end = m_camera.project(to);
        return start && end ? std::optional(QLineF(*start, *end)) : std::nullopt;
    }

    std::vector<QLineF> piecesOf(const MarkerNode& path) const {
        const auto land = landGeometryOf(*path.node);
        std::vector<QLineF> pieces;
        for (size_t index = 1; land && index < land->line.points.size(); ++index) {
            const auto at = [&](size_t point) {
                return path.world * glm::dvec4(land->line.points[point], 1);
            };
            const std::optional<QLineF> piece = onScreen(at(index - 1), at(index));
            if (piece && !pieces.empty() && pieces.back().p2() == piece->p1() &&
                pieces.back().length() + piece->length() < 2 * shortestPiece) {
                pieces.back().setP2(piece->p2());
            } else if (piece) {
                pieces.push_back(*piece);
            }
        }
        return pieces;
    }

    /// They are spread evenly over what is in view, and even a short line has one.
    static std::vector<QLineF> withArrows(const std::vector<QLineF>& pieces) {
        double length = 0;
        for (const QLineF& piece : pieces) {
            length += piece.length();
        }
        std::vector<QLineF> all = pieces;
        if (length < 4 * arrowLength) {
            return all;
        }
        const double spacing = length / std::ceil(length / arrowSpacing);
        double ahead = spacing / 2;
        for (const QLineF& piece : pieces) {
            while (ahead < piece.length()) {
                const QPointF tip = piece.pointAt(ahead / piece.length());
                for (double turn : {-145, 145}) {
                    all.push_back(QLineF::fromPolar(arrowLength, piece.angle() + turn).translated(tip));
                }
                ahead += spacing;
            }
            ahead -= piece.length();
        }
        return all;
    }

    OverlayGeometry& m_geometry;
    const ViewState& m_view;
    const ViewCamera& m_camera = m_view.camera();
    std::vector<glm::dvec4> m_planes;
    qsizetype m_left = maxPathMarks;
};

std::vector<MarkedPath> markedPathsOf(const Instances& instances) {
    std::map<Key, std::vector<const MarkerNode*>> points;
    for (const auto& [key, marker] : instances.markerNodes()) {
        if (marker.node->kind == Kind::Point && !instances.isIsolatedAway(marker.marks)) {
            points[marker.node->parent].push_back(&marker);
        }
    }
    std::vector<MarkedPath> paths;
    for (const auto& [key, path] : instances.paths()) {
        paths.push_back({&path, std::move(points[key])});
    }
    std::stable_partition(paths.begin(), paths.end(), std::mem_fn(&MarkedPath::isActive));
    return paths;
}

QColor tintOr(Marks marks, const QColor& otherwise) {
    return marks.tint != 0 ? QColor(personColors.at(marks.tint - 1U)) : otherwise;
}

} // namespace

void addPaths(OverlayGeometry& geometry, const Instances& instances, const ViewState& view) {
    if (instances.paths().empty()) {
        return;
    }
    PathPen pen(geometry, view);
    for (const MarkedPath& each : markedPathsOf(instances)) {
        if (pen.isSpent()) {
            break;
        }
        const MarkerNode& path = *each.path;
        const bool isSelected = each.has(Mark::Selected);
        const bool isActive = each.isActive();
        if ((isActive || isBarePath(*path.node)) && !instances.isIsolatedAway(path.marks)) {
            pen.line(path,
                     isSelected ? selectionColor
                     : isActive ? hoverColor
                                : tintOr(path.marks, routeColor),
                     2);
        }
        for (const MarkerNode* point : each.points) {
            const bool isChosen = instances.isMarked(Mark::Selected, point->node->key);
            const bool isUnderMouse = instances.isMarked(Mark::Hovered, point->node->key);
            const QColor plain = isActive ? hoverColor : QColor(0xff, 0xff, 0xff, 0xb0);
            pen.dot(point->world[3], isChosen ? selectionColor : tintOr(point->marks, plain),
                    isChosen || isUnderMouse ? 11
                    : isSelected             ? 8
                                             : 4);
        }
    }
}

} // namespace diorama::drawing
