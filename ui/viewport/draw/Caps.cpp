#include "ui/viewport/draw/Caps.h"

#include "core/geometry/Section.h"
#include "ui/viewport/gpu/Engine.h"

#include <Qt3DCore/QBuffer>

namespace diorama::drawing {
namespace {

/// No further mesh is closed once there are this many.
constexpr size_t enoughCorners = 100'000;

} // namespace

Caps::Caps(Engine& engine) : m_buffer(makeBuffer(engine.owner(), QByteArray(sizeof(glm::vec3), 0))) {
    const std::array<Attribute, 1> attributes{{{"vertexPosition", m_buffer, 3, 0, sizeof(glm::vec3)}}};
    m_range.geometry = makeGeometry(engine.owner(), attributes);
}

void Caps::fill(const std::vector<PlacedMesh>& meshes, double height, glm::dvec3 origin) {
    std::vector<glm::vec3> corners;
    for (size_t index = 0; index < meshes.size() && corners.size() < enoughCorners; ++index) {
        for (glm::dvec3 corner : sectionAt(*meshes[index].mesh, meshes[index].matrix, height)) {
            corners.emplace_back(corner - origin);
        }
    }
    m_range.count = int(corners.size());
    if (!corners.empty()) {
        m_buffer->setData(bytesOf(corners));
    }
}

void Caps::draw(Pass& pass) const {
    if (m_range.count > 0) {
        pass.draw({"cap.vert", "cap.frag", Blend::None, Depth::Written}, m_range);
    }
}

} // namespace diorama::drawing
