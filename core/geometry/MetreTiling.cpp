#include "core/geometry/MetreTiling.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <limits>
#include <numbers>

namespace diorama {
namespace {

using Corners = std::array<Vertex, 3>;

/// The sine of the slope, about 4.6 degrees, up to which a face counts as level. It is no round angle, so
/// that rounding does not decide for a face that someone has tilted by a number.
constexpr double levelSlope = 0.08;

glm::dvec3 unitOr(glm::dvec3 vector, glm::dvec3 fallback) {
    const double length = glm::length(vector);
    return std::isnormal(length) ? vector / length : fallback;
}

/// A slight preference keeps rounding from deciding between two that are equally near.
glm::vec3 nearestAxis(glm::dvec3 direction) {
    const glm::dvec3 reach = glm::abs(direction) * glm::dvec3(1, 1.002, 1.001);
    const int axis = reach.y >= std::max(reach.x, reach.z) ? 1 : reach.x > reach.z ? 0 : 2;
    glm::vec3 nearest(0);
    nearest[axis] = direction[axis] < 0 ? -1 : 1;
    return nearest;
}

bool liesOnCylinder(const Corners& corners) {
    return std::ranges::all_of(corners, [](const Vertex& corner) {
        const glm::dvec3 outward = unitOr({corner.position.x, 0, corner.position.z}, glm::dvec3(0));
        return std::abs(corner.normal.y) < 1e-3 &&
               std::abs(glm::dot(outward, glm::dvec3(corner.normal))) > 0.99;
    });
}

/// The picture's ends meet at the back, and the inside of a tube runs the other way round.
std::array<TilingGuide, 3> unrolled(const Corners& corners, glm::dvec3 facing) {
    const glm::dvec3 middle = corners[0].position + corners[1].position + corners[2].position;
    const double middleAngle = std::atan2(middle.x, middle.z);
    const double side = facing.x * middle.x + facing.z * middle.z < 0 ? -1 : 1;
    std::array<TilingGuide, 3> guides{};
    for (size_t corner = 0; corner < 3; ++corner) {
        constexpr double turn = 2 * std::numbers::pi;
        const glm::dvec3 point = corners[corner].position;
        const double angle = std::atan2(point.x, point.z);
        const double nearMiddle = angle + turn * std::round((middleAngle - angle) / turn);
        guides[corner] = {0, 0, 0, side * nearMiddle * std::hypot(point.x, point.z)};
    }
    return guides;
}

std::array<TilingGuide, 3> guidesOf(const Corners& corners) {
    const glm::dvec3 first = corners[0].position;
    const glm::dvec3 facing =
        unitOr(glm::cross(glm::dvec3(corners[1].position) - first, glm::dvec3(corners[2].position) - first),
               {0, 1, 0});
    const glm::vec3 normal = corners[0].normal;
    const bool isFlat = std::ranges::all_of(
        corners, [&](const Vertex& corner) { return glm::distance(corner.normal, normal) < 1e-3F; });
    if (!isFlat && liesOnCylinder(corners)) {
        return unrolled(corners, facing);
    }
    // The triangles of one face agree better on the normal that they were given than on their own.
    const bool trustsNormal = glm::dot(glm::dvec3(normal), facing) > 0.9999;
    const TilingGuide guide(!isFlat ? nearestAxis(facing) : trustsNormal ? normal : glm::vec3(facing), 0);
    return {guide, guide, guide};
}

} // namespace

GuidedTriangles guideTriangles(std::span<const Vertex> vertices, std::span<const quint32> indices) {
    constexpr auto none = std::numeric_limits<quint32>::max();
    // The middle of a fan may have any number of splits, and only the latest are looked through.
    constexpr int maxCompared = 8;
    GuidedTriangles guided;
    std::vector<quint32> latestSplit(vertices.size(), none);
    std::vector<quint32> earlierSplit;
    const auto splitFor = [&](quint32 source, TilingGuide guide) {
        quint32 split = latestSplit[source];
        for (int count = 0; split != none && count < maxCompared; ++count, split = earlierSplit[split]) {
            if (guided.guides[split] == guide) {
                return split;
            }
        }
        earlierSplit.push_back(std::exchange(latestSplit[source], quint32(guided.sources.size())));
        guided.sources.push_back(source);
        guided.guides.push_back(guide);
        return latestSplit[source];
    };
    for (size_t first = 0; first < indices.size(); first += 3) {
        const std::span<const quint32> triangle = indices.subspan(first, 3);
        const auto guides = guidesOf({vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]});
        for (size_t corner = 0; corner < 3; ++corner) {
            guided.indices.push_back(splitFor(triangle[corner], guides[corner]));
        }
    }
    return guided;
}

glm::dvec2 metreUv(glm::vec3 position, TilingGuide guide, const glm::dmat4& meshToWorld) {
    const glm::dvec3 place = meshToWorld * glm::dvec4(position, 1);
    const glm::dmat3 axes(meshToWorld);
    const double hand = glm::determinant(axes) < 0 ? -1 : 1;
    if (glm::vec3(guide) == glm::vec3(0)) {
        const glm::dvec3 along = unitOr(axes[1], {0, 1, 0});
        const double upright = along.y < -levelSlope ? -1 : 1;
        const double width = (glm::length(axes[0]) + glm::length(axes[2])) / 2;
        return upright * glm::dvec2(hand * guide.w * width, -glm::dot(place, along));
    }
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    const glm::dvec3 normal = unitOr(cofactors * glm::dvec3(guide) * hand, {0, 1, 0});
    const bool isLevel = std::hypot(normal.x, normal.z) < levelSlope;
    const glm::dvec3 across = glm::normalize(isLevel ? glm::dvec3(1, 0, 0) - normal * normal.x
                                                     : glm::dvec3(normal.z, 0, -normal.x));
    return {glm::dot(place, across), -glm::dot(place, glm::cross(normal, across))};
}

} // namespace diorama
