#include "core/geometry/paths/Centreline.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// In metres. A line gets longer pieces rather than more than about `maxPieces`.
constexpr double pieceLength = 0.5;
constexpr double maxPieces = 20'000;
constexpr int leastPiecesOfCurve = 8;
constexpr double samePlace = 1e-4;

void measure(Centreline& line) {
    line.distances.assign(line.points.size(), 0);
    for (size_t index = 1; index < line.points.size(); ++index) {
        line.distances[index] =
            line.distances[index - 1] + glm::distance(line.points[index - 1], line.points[index]);
    }
}

glm::dvec3 rightOf(glm::dvec3 direction) {
    const glm::dvec3 right(-direction.z, 0, direction.x);
    return glm::length(right) > 1e-9 ? glm::normalize(right) : glm::dvec3(0, 0, 1);
}

std::vector<glm::dvec3> mitresOf(const std::vector<glm::dvec3>& points, bool isClosed) {
    const size_t pieces = points.size() - 1;
    const auto rightOfPiece = [&](size_t piece) { return rightOf(points[piece + 1] - points[piece]); };
    std::vector<glm::dvec3> rights;
    for (size_t index = 0; index <= pieces; ++index) {
        const glm::dvec3 before = rightOfPiece(index > 0 ? index - 1 : isClosed ? pieces - 1 : 0);
        const glm::dvec3 after = rightOfPiece(index < pieces ? index : isClosed ? 0 : pieces - 1);
        // The tip of a hairpin is cut short, or it would reach far out.
        rights.push_back((before + after) / std::max(1 + glm::dot(before, after), 0.25));
    }
    return rights;
}

/// Between `from` and `to`, as a Hermite curve with the centripetal tangents.
glm::dvec3 curveAt(glm::dvec3 before, glm::dvec3 from, glm::dvec3 to, glm::dvec3 after, double share) {
    const auto knot = [](glm::dvec3 one, glm::dvec3 other) { return std::sqrt(glm::distance(one, other)); };
    const double first = knot(before, from);
    const double span = knot(from, to);
    const double last = knot(to, after);
    const glm::dvec3 chord = to - from;
    const glm::dvec3 start = chord + span * ((from - before) / first - (to - before) / (first + span));
    const glm::dvec3 end = chord + span * ((after - to) / last - (after - from) / (span + last));
    const double rest = 1 - share;
    return from + chord * (share * share * (3 - 2 * share)) + (start * rest - end * share) * (share * rest);
}

Centreline curved(const Centreline& straight, double step) {
    const std::vector<glm::dvec3>& knots = straight.points;
    const size_t last = knots.size() - 1;
    const glm::dvec3 beforeFirst = straight.isClosed ? knots[last - 1] : 2.0 * knots[0] - knots[1];
    const glm::dvec3 afterLast = straight.isClosed ? knots[1] : 2.0 * knots[last] - knots[last - 1];
    Centreline line{.isClosed = straight.isClosed};
    for (size_t span = 0; span < last; ++span) {
        const int pieces =
            std::max(int(std::ceil(glm::distance(knots[span], knots[span + 1]) / step)), leastPiecesOfCurve);
        for (int piece = 0; piece < pieces; ++piece) {
            line.points.push_back(curveAt(span > 0 ? knots[span - 1] : beforeFirst, knots[span],
                                          knots[span + 1], span + 1 < last ? knots[span + 2] : afterLast,
                                          double(piece) / pieces));
        }
    }
    line.points.push_back(knots.back());
    line.rights = mitresOf(line.points, line.isClosed);
    line.corners = {0, line.points.size() - 1};
    return line;
}

/// The rights go evenly from one corner's to the next's, so that no two cross on the inside of a corner.
Centreline divided(const Centreline& straight, double step) {
    const std::vector<glm::dvec3> mitres = mitresOf(straight.points, straight.isClosed);
    Centreline line{{straight.points.front()}, {mitres.front()}, {}, {0}, straight.isClosed};
    for (size_t span = 1; span < straight.points.size(); ++span) {
        const int pieces = std::max(
            int(std::ceil(glm::distance(straight.points[span - 1], straight.points[span]) / step)), 1);
        for (int piece = 1; piece <= pieces; ++piece) {
            line.points.push_back(
                glm::mix(straight.points[span - 1], straight.points[span], double(piece) / pieces));
            line.rights.push_back(glm::mix(mitres[span - 1], mitres[span], double(piece) / pieces));
        }
        line.corners.push_back(line.points.size() - 1);
    }
    return line;
}

size_t pieceAt(const Centreline& line, double distance) {
    const auto next = std::upper_bound(line.distances.begin() + 1, line.distances.end() - 1, distance);
    return size_t(next - line.distances.begin()) - 1;
}

} // namespace

glm::dvec3 Centreline::at(double distance) const {
    const size_t piece = pieceAt(*this, distance);
    const double share =
        (distance - distances[piece]) / std::max(distances[piece + 1] - distances[piece], 1e-12);
    return glm::mix(points[piece], points[piece + 1], std::clamp(share, 0.0, 1.0));
}

glm::dvec3 Centreline::directionAt(double distance) const {
    const size_t piece = pieceAt(*this, distance + samePlace / 2);
    const glm::dvec3 along = points[piece + 1] - points[piece];
    return glm::length(along) > 0 ? glm::normalize(along) : glm::dvec3(1, 0, 0);
}

Centreline Centreline::shiftedRight(double metres) const {
    Centreline line = *this;
    for (size_t index = 0; index < points.size(); ++index) {
        line.points[index] += rights[index] * metres;
    }
    measure(line);
    return line;
}

Centreline Centreline::draped(const Drape& drape) const {
    Centreline line = *this;
    std::ranges::transform(points, line.points.begin(), drape);
    measure(line);
    return line;
}

Centreline centrelineThrough(std::vector<glm::dvec3> points, CentrelineStyle style) {
    const auto isSame = [](glm::dvec3 one, glm::dvec3 other) {
        return glm::distance(one, other) < samePlace;
    };
    points.erase(std::unique(points.begin(), points.end(), isSame), points.end());
    while (style.isClosed && points.size() > 1 && isSame(points.front(), points.back())) {
        points.pop_back();
    }
    if (points.size() < 2) {
        return {};
    }
    Centreline straight{.points = std::move(points)};
    straight.isClosed = style.isClosed && straight.points.size() > 2;
    if (straight.isClosed) {
        straight.points.push_back(straight.points.front());
    }
    measure(straight);
    const double step = std::max(pieceLength, straight.length() / maxPieces);
    Centreline line = style.isSmooth ? curved(straight, step)
                                     : divided(straight, style.isDivided ? step : straight.length());
    measure(line);
    return line;
}

} // namespace diorama
