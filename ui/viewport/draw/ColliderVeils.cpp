#include "ui/viewport/draw/ColliderVeils.h"

#include "ui/viewport/gpu/Engine.h"

#include <Qt3DCore/QBuffer>

namespace diorama::drawing {
namespace {

/// Most colliders lie in their objects' surfaces, so they are brought this many pixels' worth towards the
/// eye.
constexpr double colliderFaceLift = 1;
constexpr double colliderEdgeLift = 3;
constexpr float colliderFaceOpacity = 0.14F;
/// Of each side of the bounds.
constexpr double cornerTickShare = 0.15;

void addColliderPoints(std::vector<glm::vec3>& points, const PlacedCollider& placed, Primitive primitive,
                       glm::dvec3 origin) {
    glm::dmat4 shifted = placed.matrix;
    shifted[3] -= glm::dvec4(origin, 0);
    const glm::mat4 matrix(shifted);
    if (primitive == Primitive::Lines) {
        for (glm::vec3 end : placed.collider->edges()) {
            points.emplace_back(matrix * glm::vec4(end, 1));
        }
        return;
    }
    for (const auto& piece : placed.collider->pieces()) {
        for (quint32 index : piece->indices) {
            points.emplace_back(matrix * glm::vec4(piece->vertices[index].position, 1));
        }
    }
}

void addCornerTicks(std::vector<glm::vec3>& ends, const Bounds& box, glm::dvec3 origin) {
    for (glm::dvec3 corner : cornersOf(box)) {
        for (int axis = 0; axis < 3; ++axis) {
            glm::dvec3 inwards = corner;
            inwards[axis] += 2 * cornerTickShare * (box.center()[axis] - corner[axis]);
            ends.insert(ends.end(), {glm::vec3(corner - origin), glm::vec3(inwards - origin)});
        }
    }
}

} // namespace

ColliderVeils::ColliderVeils(Engine& engine) {
    for (Primitive primitive : {Primitive::Triangles, Primitive::Lines}) {
        for (Collision form : {Collision::Mesh, Collision::Convex, Collision::Box}) {
            Qt3DCore::QBuffer* buffer = makeBuffer(engine.owner(), QByteArray(sizeof(glm::vec3), 0));
            const std::array<Attribute, 1> attributes{{{"vertexPosition", buffer, 3, 0, sizeof(glm::vec3)}}};
            m_layers.push_back({form, buffer, {makeGeometry(engine.owner(), attributes), 0, 0, primitive}});
        }
    }
}

void ColliderVeils::fill(const CollidersInView& colliders, glm::dvec3 origin) {
    for (auto& [form, buffer, range] : m_layers) {
        std::vector<glm::vec3> points;
        for (const PlacedCollider& placed : colliders.whole) {
            if (placed.collider->form() == form) {
                addColliderPoints(points, placed, range.primitive, origin);
            }
        }
        for (const auto& [its, box] : colliders.cornersOnly) {
            if (its == form && range.primitive == Primitive::Lines) {
                addCornerTicks(points, box, origin);
            }
        }
        range.count = int(points.size());
        if (!points.empty()) {
            buffer->setData(bytesOf(points));
        }
    }
}

void ColliderVeils::draw(Pass& pass, const RenderParams& params, const Frustum& frustum,
                         std::optional<double> cutAway, float gain) const {
    const Viewpoint& view = params.viewpoint;
    const glm::dvec4 toEye =
        view.isOrthographic ? glm::dvec4(-view.forward(), 0) : glm::dvec4(view.eye() - params.origin(), 1);
    constexpr double noTop = 1e30;
    for (const Layer& layer : m_layers) {
        const bool isFaces = layer.range.primitive == Primitive::Triangles;
        if (layer.range.count == 0 || (isFaces && params.shading == Shading::Wireframe)) {
            continue;
        }
        const glm::vec4 light(linearOf(Color::fromRgb(colorOfCollision(layer.form).rgb())) / gain, 1);
        const double lift = (isFaces ? colliderFaceLift : colliderEdgeLift) / frustum.pixelsPerMetre();
        pass.draw({"collider.vert", "collider.frag", Blend::Veil, Depth::Tested}, layer.range)
            .set("colliderLight", light * (isFaces ? colliderFaceOpacity : 1.0F))
            .set("colliderLift", glm::vec4(toEye * lift))
            .set("colliderTop", cutAway ? *cutAway - params.origin().y : noTop);
    }
}

} // namespace diorama::drawing
