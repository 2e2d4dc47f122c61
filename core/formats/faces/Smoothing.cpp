#include "core/formats/faces/Smoothing.h"

#include "core/formats/faces/IndexedModel.h"
#include "core/formats/faces/Triangulation.h"

#include <QHash>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace diorama {
namespace {

double innerAngleAt(std::span<const glm::dvec3> points, size_t corner, glm::dvec3 normal) {
    const glm::dvec3 forth = points[(corner + 1) % points.size()] - points[corner];
    const glm::dvec3 back = points[(corner + points.size() - 1) % points.size()] - points[corner];
    const double angle = std::atan2(glm::dot(glm::cross(forth, back), normal), glm::dot(forth, back));
    return angle < 0 ? angle + 2 * std::numbers::pi : angle;
}

class Smoother {
public:
    explicit Smoother(IndexedModel& model) : m_model(model) {}

    void add(const IndexedFace& face) {
        m_points.clear();
        for (const IndexedCorner& corner : m_model.cornersOf(face)) {
            m_points.push_back(m_model.positions[corner.position]);
        }
        const glm::dvec3 area = areaNormalOf(m_points);
        const glm::dvec3 normal = std::isnormal(glm::length(area)) ? glm::normalize(area) : glm::dvec3(0);
        for (size_t place = 0; place < m_points.size(); ++place) {
            if (IndexedCorner& corner = m_model.corners[face.firstCorner + place]; corner.normal == noIndex) {
                corner.normal = normalAt(corner.position, face.smoothingGroup);
                m_model.normals[corner.normal] += normal * innerAngleAt(m_points, place, normal);
            }
        }
    }

private:
    quint32 normalAt(quint32 position, quint32 group) {
        quint32& countThen = m_normals[quint64{group} << 32 | position];
        if (countThen == 0) {
            m_model.normals.emplace_back(0);
            countThen = quint32(m_model.normals.size());
        }
        return countThen - 1;
    }

    IndexedModel& m_model;
    QHash<quint64, quint32> m_normals;
    std::vector<glm::dvec3> m_points;
};

} // namespace

void addSmoothNormals(IndexedModel& model) {
    Smoother smoother(model);
    const auto lacksNormal = [](const IndexedCorner& corner) { return corner.normal == noIndex; };
    for (const FaceGroup& group : model.groups) {
        for (const IndexedFace& face : group.faces) {
            if (face.smoothingGroup != 0 && std::ranges::any_of(model.cornersOf(face), lacksNormal)) {
                smoother.add(face);
            }
        }
    }
}

} // namespace diorama
