#include "core/authoring/Moving.h"

#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/Hierarchy.h"

#include <QSet>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

/// Takes out what rounding left over, so that ten steps of 0.1 end at 1.
glm::vec3 withoutDust(glm::dvec3 worked, glm::vec3 old) {
    glm::vec3 result(worked);
    for (int axis = 0; axis < 3; ++axis) {
        const double round = std::round(worked[axis] * 1e4) / 1e4 + 0.0;
        const double dust = 2e-7 * std::max(std::abs(worked[axis]), std::abs(double{old[axis]}));
        if (std::abs(worked[axis] - old[axis]) <= 1e-9) {
            result[axis] = old[axis];
        } else if (std::abs(worked[axis] - round) <= dust) {
            result[axis] = float(round);
        }
    }
    return result;
}

/// Applies one Motion to nodes, of which most share a few parents.
class Mover {
public:
    Mover(const Scene& scene, const Motion& motion)
        : m_scene(scene), m_motion(motion),
          m_stretch(motion.stretchAxes * glm::dmat3(glm::scale(glm::dmat4(1), motion.stretch)) *
                    glm::transpose(motion.stretchAxes)),
          m_linear(glm::mat3_cast(glm::angleAxis(glm::radians(motion.degrees), motion.turnAxis)) *
                   m_stretch) {}

    Transform operator()(const Node& node) {
        if (!m_parents.contains(node.parent)) {
            m_parents.insert(node.parent, worldMatrix(m_scene, node.parent));
        }
        const glm::dmat4 parent = m_parents.value(node.parent);
        const double handedness = glm::determinant(glm::dmat3(parent));
        Transform result = node.transform;
        // Within a flattened parent, no direction of the world has a meaning.
        if (!std::isnormal(handedness)) {
            return result;
        }
        const glm::dmat3 intoParent = glm::inverse(glm::dmat3(parent));
        const glm::dvec3 origin = parent * glm::dvec4(result.position, 1);
        const glm::dvec3 arm = origin - m_motion.pivot.value_or(node.has(Field::Centre)
                                                                    ? middleOf(node, parent * result.matrix())
                                                                    : origin);
        const glm::dvec3 shift = m_linear * arm - arm + m_motion.offset;
        result.position = withoutDust(glm::dvec3(result.position) + intoParent * shift, result.position);
        if (m_motion.stretch != glm::dvec3(1)) {
            result.scale = stretched(node.transform, glm::dmat3(parent));
        }
        if (m_motion.degrees != 0) {
            // In a mirror, a turn goes the other way round.
            const double angle = glm::radians(m_motion.degrees) * glm::sign(handedness);
            const glm::dquat turn = glm::angleAxis(angle, glm::normalize(intoParent * m_motion.turnAxis));
            result.rotation = turned(turn, result.rotation);
        }
        return result;
    }

private:
    static glm::quat turned(glm::dquat turn, glm::quat rotation) {
        glm::dquat product = glm::normalize(turn * glm::dquat(rotation));
        product = product.w < -1e-7 ? -product : product;
        for (int part = 0; part < 4; ++part) {
            product[part] = std::abs(product[part]) < 1e-7 ? 0 : product[part];
        }
        return glm::quat(product);
    }

    /// Each of the node's own axes takes its share of the stretch, so that no shear comes of it.
    glm::vec3 stretched(const Transform& transform, const glm::dmat3& parent) const {
        const glm::dmat3 axes = parent * glm::mat3_cast(glm::dquat(transform.rotation));
        glm::dvec3 scale = transform.scale;
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 along = glm::normalize(axes[axis]);
            const double factor = glm::dot(along, m_stretch * along);
            if (std::abs(factor - 1) > 1e-6) {
                // No factor would bring a flattened node back.
                scale[axis] = scale[axis] == 0 ? std::max(factor - 1, 0.0) : scale[axis] * factor;
            }
        }
        return withoutDust(scale, transform.scale);
    }

    const Scene& m_scene;
    const Motion& m_motion;
    glm::dmat3 m_stretch;
    glm::dmat3 m_linear;
    QHash<Key, glm::dmat4> m_parents;
};

} // namespace

glm::dvec3 centreOf(const Scene& scene, const QList<Key>& keys) {
    Bounds origins;
    for (Key key : keys) {
        const Node* node = scene.find(key);
        origins.include(node ? middleOf(*node, worldMatrix(scene, key)) : glm::dvec3(0));
    }
    return origins.center();
}

glm::dmat3 axesOf(const Scene& scene, Key key) {
    const Node& node = *scene.find(key);
    const glm::dmat4 unscaled =
        worldMatrix(scene, node.parent) * glm::mat4_cast(glm::dquat(node.transform.rotation));
    const glm::quat turn = decompose(unscaled, {.rotation = node.transform.rotation}).transform.rotation;
    return glm::mat3_cast(glm::normalize(glm::dquat(turn)));
}

glm::dvec3 unitAlong(int axis) {
    return glm::dmat3(1)[axis];
}

Place placing(const Scene& scene, const QList<Key>& keys, const Motion& motion) {
    Mover moved(scene, motion);
    Place place;
    for (Key key : topmost(scene, keys)) {
        const Node& node = *scene.find(key);
        place.placements.append(Placement::between(key, node.transform, moved(node)));
    }
    return place;
}

Duplicate placing(const Scene& scene, Duplicate copies, const Motion& motion) {
    Mover moved(scene, motion);
    QSet<Key> copied;
    for (NodeRef& copy : copies.copies) {
        copied.insert(copy->key);
        if (!copied.contains(copy->parent)) {
            Node node = *copy;
            node.transform = moved(node);
            // Its own height would not count, and it would stand in its original.
            if (node.has(Field::OnGround) && motion.offset.x == 0 && motion.offset.z == 0) {
                node.set(Field::GroundOffset, float(node.get<float>(Field::GroundOffset) + motion.offset.y));
            }
            copy = share(std::move(node));
        }
    }
    return copies;
}

Motion about(Pivot pivot, const Scene& scene, const QList<Key>& keys, Motion motion) {
    motion.pivot = pivot == Pivot::Centre ? std::optional(centreOf(scene, keys)) : std::nullopt;
    return motion;
}

} // namespace diorama
