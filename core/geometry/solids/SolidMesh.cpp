#include "core/geometry/solids/SolidMesh.h"

#include "core/geometry/RayCast.h"
#include "core/geometry/solids/Carving.h"
#include "core/geometry/solids/Stitching.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace diorama {
namespace {

using namespace solids;

/// A shape that is too thin to be carved is carved a little thicker, and then pressed flat.
struct Thickened {
    explicit Thickened(Solid thin) : solid(std::move(thin)) {
        const glm::dvec3 size = solid.shape.size;
        solid.shape.size = glm::max(size, 8 * flushTolerance(glm::max(size, 1e-6)));
        pressing = size / glm::dvec3(solid.shape.size);
    }

    Solid solid;
    glm::dvec3 pressing;
};

double weldTolerance(const Solid& solid) {
    return flushTolerance(solid.shape.size) / 4;
}

/// Makes the vertices of one polygon.
class VertexMaker {
public:
    VertexMaker(const Shape& shape, const Carving::Origin& origin, glm::dvec3 normal)
        : m_shape(shape), m_origin(origin), m_normal(normal) {}

    glm::dvec3 normalAt(glm::dvec3 point) const {
        const glm::dvec3 own = m_origin.toCurve * glm::dvec4(point, 1);
        const glm::dvec3 smooth = glm::normalize(((own - m_origin.curve.center) * m_origin.curve.weights) *
                                                 glm::dmat3(m_origin.toCurve));
        // A cut's surface faces into it. A flat side has no such normal, nor has the tip of a cone.
        const double agreement = glm::dot(smooth, m_normal);
        return std::abs(agreement) > 0.5 ? smooth * glm::sign(agreement) : m_normal;
    }

    /// As on the uncut shape, so that a picture stays put when a cut is made.
    glm::dvec2 uvAt(glm::dvec3 point) const {
        const glm::dvec3 size = m_shape.size;
        if (m_origin.face == Face::Side || m_origin.face == Face::Surface) {
            return uvAround(point / size) *
                       glm::dvec2(std::hypot(size.x, size.z) / std::numbers::sqrt2, -size.y) +
                   glm::dvec2(0, 1);
        }
        const UvAxes axes = uvAxesOf(facing());
        const auto along = [&](glm::dvec3 axis) {
            return glm::dot(point, axis) + glm::dot(size, glm::abs(axis)) / 2;
        };
        return {along(axes.across), 1 - along(axes.up)};
    }

private:
    /// The sides of a curved surface share the nearest axis, or the picture would break at every edge.
    glm::dvec3 facing() const {
        if (m_origin.curve.weights == glm::dvec3(0)) {
            return m_normal;
        }
        const int axis = longestAxis(m_normal);
        glm::dvec3 facing(0);
        facing[axis] = glm::sign(m_normal[axis]);
        return facing;
    }

    /// How far around a point of the unit shape is from the back, and how far up, each from 0 to 1.
    glm::dvec2 uvAround(glm::dvec3 point) const {
        using std::numbers::pi;
        const auto turnsOf = [](glm::dvec3 outward) {
            return 0.5 + std::atan2(outward.x, outward.z) / (2 * pi);
        };
        // Reckoned from the polygon's middle, since a point at the back is both at 0 and at 1.
        const double middle = turnsOf(m_normal * glm::dvec3(m_shape.size));
        const double radius = std::hypot(point.x, point.z);
        return {middle + (radius > 1e-5 ? std::remainder(turnsOf(point) - middle, 1.0) : 0),
                0.5 + (m_shape.kind == Kind::Sphere ? std::atan2(point.y, radius) / pi : point.y)};
    }

    const Shape& m_shape;
    const Carving::Origin& m_origin;
    glm::dvec3 m_normal;
};

} // namespace

std::optional<Mesh> meshOfSolid(const Solid& solid) {
    const Thickened thick(solid);
    Carving carving(thick.solid);
    ExactSpace& space = carving.space();
    const std::vector<Polygon> polygons = carving.surface();
    std::vector<Triangle> triangles = stitch(space, polygons, weldTolerance(thick.solid));
    if (space.isExhausted()) {
        return {};
    }
    const auto faceOf = [&](const Triangle& triangle) {
        return carving.originOf(polygons[triangle.polygon]).face;
    };
    std::ranges::stable_sort(triangles, {}, faceOf);

    Mesh mesh;
    // By point and by side, for the part that is being filled.
    QHash<quint64, quint32> vertices;
    std::optional<Face> face;
    for (const Triangle& triangle : triangles) {
        if (std::exchange(face, faceOf(triangle)) != faceOf(triangle)) {
            mesh.parts.push_back({quint32(mesh.indices.size()), 0, {.name = nameOf(faceOf(triangle))}});
            vertices.clear();
        }
        const Polygon& polygon = polygons[triangle.polygon];
        const VertexMaker maker(thick.solid.shape, carving.originOf(polygon), space.normalOf(polygon.plane));
        for (PointId corner : triangle.corners) {
            const quint64 key = quint64(corner) << 32 | polygon.side << 1 | (quint32(polygon.plane) & 1U);
            if (!vertices.contains(key)) {
                const glm::dvec3 point = space.positionOf(corner);
                vertices.insert(key, quint32(mesh.vertices.size()));
                // Adding zero turns -0 into 0, for readers that match vertices by their bytes.
                mesh.vertices.push_back(
                    {point * thick.pressing + 0.0, maker.normalAt(point), maker.uvAt(point)});
                mesh.bounds.include(mesh.vertices.back().position);
            }
            mesh.indices.push_back(vertices.value(key));
        }
        mesh.parts.back().indexCount += 3;
    }
    mesh.tree = TriangleTree(mesh);
    return mesh;
}

std::optional<std::vector<Hull>> hullsOfSolid(const Solid& solid) {
    const Thickened thick(solid);
    Carving carving(thick.solid);
    const std::vector<Cell> cells = carving.cells();
    if (carving.space().isExhausted()) {
        return {};
    }
    const double tolerance = weldTolerance(thick.solid);
    std::vector<Hull> hulls;
    for (const Cell& cell : cells) {
        Hull hull;
        for (const Polygon& face : cell.faces) {
            for (const Corner& corner : face.corners) {
                const glm::vec3 point = carving.space().positionOf(corner.point) * thick.pressing;
                if (std::ranges::none_of(
                        hull, [&](glm::vec3 held) { return glm::distance(held, point) < tolerance; })) {
                    hull.push_back(point);
                }
            }
        }
        if (hull.size() > 3) {
            hulls.push_back(std::move(hull));
        }
    }
    return hulls;
}

} // namespace diorama
