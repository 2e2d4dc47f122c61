#include "core/formats/godot/GodotResources.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace diorama {
namespace {

/// In metres. A plane's box has no height, which Godot refuses.
constexpr double thinnestGodotBox = 0.002;

/// Whether they are the corners of the box around them, and no others.
bool fillTheirBox(const std::vector<glm::dvec3>& points, const Bounds& box) {
    const double slack = 1e-6 * glm::length(box.size());
    const auto isAmong = [&](glm::dvec3 point, const std::vector<glm::dvec3>& others) {
        return std::ranges::any_of(others,
                                   [&](glm::dvec3 other) { return glm::distance(point, other) <= slack; });
    };
    for (int corner = 0; corner < 8; ++corner) {
        if (!isAmong(glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4)), points)) {
            return false;
        }
    }
    return true;
}

} // namespace

glm::dmat4 rigidPartOf(const glm::dmat4& world) {
    // A mirror goes into X, so that up stays up.
    const glm::dvec3 y = glm::normalize(glm::dvec3(world[1]));
    const glm::dvec3 x = glm::normalize(glm::cross(y, glm::dvec3(world[2])));
    return {glm::dvec4(x, 0), glm::dvec4(y, 0), glm::dvec4(glm::cross(x, y), 0), world[3]};
}

QByteArrayList GodotResources::shapesOf(const PlacedCollider& placed, const glm::dmat4& toBody) {
    QByteArrayList shapes;
    for (const auto& piece : placed.collider->pieces()) {
        shapes.append(convexShape(*piece, toBody * placed.matrix));
    }
    return shapes;
}

QByteArray GodotResources::shapeOfVolume(const Node& volume, const glm::dmat4& toArea) {
    const glm::dvec3 size = volume.get<glm::vec3>(Field::Size);
    const glm::dmat4 centred = glm::translate(toArea, glm::dvec3(volume.get<glm::vec3>(Field::Centre)));
    if (volume.get<QString>(Field::Form) != u"sphere") {
        return convexShape(*meshOf(Kind::Box), glm::scale(centred, size));
    }
    const glm::dmat4 ball = glm::scale(centred, glm::dvec3(std::max({size.x, size.y, size.z})));
    const glm::dmat3 squares = glm::transpose(glm::dmat3(ball)) * glm::dmat3(ball);
    const glm::dmat3 uneven = squares - glm::dmat3(squares[0][0]);
    if (glm::length(uneven[0]) + glm::length(uneven[1]) + glm::length(uneven[2]) > 1e-4 * squares[0][0]) {
        return convexShape(*meshOf(Kind::Sphere), ball);
    }
    const double diameter = std::max(std::sqrt(squares[0][0]), thinnestGodotBox);
    return shapeAt(add("SphereShape3D", "radius = " + GodotText::number(diameter / 2) + '\n'), ball[3]);
}

QByteArray GodotResources::curveOf(const Node& path) {
    std::vector<glm::vec3> points = routeOf(path);
    if (!points.empty() && path.get<bool>(Field::Closed)) {
        points.push_back(points.front());
    }
    // Each point follows its two handles.
    std::vector<glm::dvec3> controls;
    for (glm::vec3 point : points) {
        controls.insert(controls.end(), {glm::dvec3(0), glm::dvec3(0), glm::dvec3(point)});
    }
    QByteArray lines = "_data = " +
                       GodotText::dictionary(
                           {{"points", m_text.vectors(controls)}, {"tilts", m_text.zeros(points.size())}}) +
                       '\n';
    if (m_text.isFour()) {
        lines += "point_count = " + QByteArray::number(qsizetype(points.size())) + '\n';
    }
    return "curve = " + add("Curve3D", lines) + '\n';
}

QByteArray GodotResources::add(const QByteArray& className, const QByteArray& lines) {
    qsizetype& id = m_ids[className + lines];
    if (id == 0) {
        id = m_ids.size();
        m_sections += "[sub_resource type=\"" + m_text.className(className) + "\" id=" + m_text.id(id) +
                      "]\n" + lines + '\n';
    }
    return "SubResource(" + m_text.id(id) + ')';
}

QByteArray GodotResources::convexShape(const Mesh& piece, const glm::dmat4& matrix) {
    std::set<std::array<float, 3>> seen;
    std::vector<glm::dvec3> points;
    Bounds box;
    for (const Vertex& vertex : piece.vertices) {
        if (seen.insert({vertex.position.x, vertex.position.y, vertex.position.z}).second) {
            box.include(points.emplace_back(matrix * glm::dvec4(vertex.position, 1)));
        }
    }
    if (!fillTheirBox(points, box)) {
        return shapeAt(add("ConvexPolygonShape3D", "points = " + m_text.vectors(points) + '\n'),
                       glm::dvec3(0));
    }
    const glm::dvec3 size = glm::max(box.size(), thinnestGodotBox);
    const QByteArray line =
        m_text.isFour() ? "size = " + GodotText::vector(size) : "extents = " + GodotText::vector(size / 2.0);
    return shapeAt(add("BoxShape3D", line + '\n'), box.center());
}

QByteArray GodotResources::shapeAt(const QByteArray& shape, glm::dvec3 place) const {
    return m_text.transformLine(glm::translate(glm::dmat4(1), place)) + "shape = " + shape + '\n';
}

} // namespace diorama
