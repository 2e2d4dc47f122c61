#include "ui/workspace/past/ChangeMarks.h"

#include "core/edit/Patch.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/WorldTransform.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"

#include <QSet>
#include <glm/gtc/quaternion.hpp>

namespace diorama {
namespace {

constexpr float ghostOpacity = 0.3F;
/// Any hue would be taken for a person's.
constexpr quint32 ghostColor = 0xf4f6fa;

bool canHaveGhost(const Node& node) {
    return (isShape(node.kind) || node.kind == Kind::Mesh) && !boundsOf(node).isEmpty();
}

/// Reparenting rounds a node's numbers, and moves it by a hair.
bool isSamePlace(const glm::dmat4& one, const glm::dmat4& other) {
    constexpr double hair = 1e-3;
    return glm::distance(one[0], other[0]) < hair && glm::distance(one[1], other[1]) < hair &&
           glm::distance(one[2], other[2]) < hair && glm::distance(one[3], other[3]) < hair;
}

/// A wall that has slid or grown shares planes with its ghost, and the two would flicker. So a ghost's faces
/// lie a little further in.
Transform insetTransformOf(const Node& node, const glm::dmat4& world) {
    const Bounds bounds = boundsOf(node);
    const glm::dvec3 stretch(glm::length(world[0]), glm::length(world[1]), glm::length(world[2]));
    const glm::dvec3 size = bounds.size() * stretch;
    const double inset = std::max(0.01, glm::length(size) / 1000);
    glm::dvec3 factor(1);
    glm::dvec3 shift(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (size[axis] > 0) {
            factor[axis] = std::max(0.8, 1 - 2 * inset / size[axis]);
            shift[axis] = bounds.center()[axis] * (1 - factor[axis]);
        } else if (stretch[axis] > 0) {
            shift[axis] = -inset / stretch[axis];
        }
    }
    const auto& [position, rotation, scale] = node.transform;
    return {position + rotation * (scale * glm::vec3(shift)), rotation, scale * glm::vec3(factor)};
}

class ChangeMarker {
public:
    ChangeMarker(const Scene& before, const Scene& after,
                 const std::function<std::optional<Person>(Key)>& authorOf)
        : m_before(before), m_after(after), m_authorOf(authorOf) {}

    ChangeMarks run() {
        for (const Change& change : difference(m_before, m_after)) {
            if (!isGenerated(change.key()) && change.key() != environmentKey) {
                mark(change);
            }
        }
        return m_marks;
    }

private:
    void mark(const Change& change) {
        const Node& node = change.node();
        const Person author = authorOf(change.after ? m_after : m_before, node);
        if (isResource(node.kind)) {
            for (Key user : node.kind == Kind::Material ? m_after.usersOf(node.key) : QList<Key>()) {
                tint(user, author);
            }
        } else if (node.kind == Kind::Stroke) {
            tint(node.parent, author);
        } else {
            tint(node.key, author);
            if (change.before && hasLeftItsPlace(*change.before) && isShown(m_before, node.key)) {
                haunt(*change.before, author);
                trace(*change.before, author);
            }
        }
    }

    /// A part changes with its prefab or its instance, and a wall with the cuts that it holds.
    Person authorOf(const Scene& scene, const Node& node) const {
        QList<Key> sources{node.key};
        if (isPart(node)) {
            sources += QList{node.get<Key>(Field::Part), instanceAround(scene, node).key};
        } else if (!m_authorOf(node.key)) {
            sources += m_after.children(node.key) + m_before.children(node.key);
        }
        for (Key source : std::as_const(sources)) {
            if (const std::optional<Person> author = m_authorOf(source)) {
                return *author;
            }
        }
        return {};
    }

    void tint(Key key, const Person& author) {
        if (m_marks.tinted.size() >= maxTintedChanges) {
            m_marks.isPartial = true;
        } else if (m_after.contains(key)) {
            m_marks.tinted.insert(key, author);
        }
    }

    bool hasLeftItsPlace(const Node& old) const {
        const Node* now = m_after.find(old.key);
        return !now || !isSamePlace(worldMatrix(m_before, old.key), worldMatrix(m_after, old.key)) ||
               old.value(Field::Size) != now->value(Field::Size);
    }

    /// Gives ghosts to the node, and to those under it that went along.
    void haunt(const Node& old, const Person& author) {
        if (m_marks.ghosts.size() >= maxGhostNodes) {
            m_marks.isPartial = true;
            return;
        }
        if (m_haunted.contains(old.key) || !old.get<bool>(Field::Visible)) {
            return;
        }
        m_haunted.insert(old.key);
        if (canHaveGhost(old)) {
            m_marks.ghosts.put(share(ghostOf(old)));
            m_marks.ghostAuthors.insert(ghostKeyOf(old.key), author);
        }
        for (Key key : m_before.children(old.key)) {
            if (const Node& child = *m_before.find(key); hasLeftItsPlace(child)) {
                haunt(child, author);
            }
        }
    }

    /// A place in the world may be sheared, which no one transform can say. So a ghost has the old parents.
    Node bareCopyOf(const Node& old) {
        if (old.parent != noKey && !m_marks.ghosts.contains(holderKeyOf(old.parent))) {
            m_marks.ghosts.put(share(bareCopyOf(*m_before.find(old.parent))));
        }
        return {.key = holderKeyOf(old.key),
                .parent = old.parent == noKey ? noKey : holderKeyOf(old.parent),
                .transform = old.transform};
    }

    Node ghostOf(const Node& old) {
        Node ghost = bareCopyOf(old);
        ghost.key = ghostKeyOf(old.key);
        ghost.kind = old.kind;
        ghost.transform = insetTransformOf(old, worldMatrix(m_before, old.key));
        for (const auto& [field, value] : old.others) {
            if (field == Field::Geometry || field == Field::Mesh || infoOf(field).section == Section::Shape) {
                ghost.set(field, value);
            }
        }
        ghost.set(Field::Color, Color::fromRgb(ghostColor));
        ghost.set(Field::Opacity, ghostOpacity);
        ghost.set(Field::Emission, 0.3F);
        return ghost;
    }

    /// The same each time, so that a ghost which stays is not drawn anew. No part has such a path.
    static Key ghostKeyOf(Key key) { return partKey(key, {{key, key}}); }
    static Key holderKeyOf(Key key) { return partKey(key, {{key, key, key}}); }

    void trace(const Node& old, const Person& author) {
        const bool isDeleted = !m_after.contains(old.key);
        if (isDeleted && old.parent != noKey && !m_after.contains(old.parent)) {
            return;
        }
        if (m_marks.traces.size() >= maxChangeTraces) {
            m_marks.isPartial = true;
            return;
        }
        const auto middleOf = [](const Scene& scene, const Node& node) {
            const glm::dvec3 middle = canHaveGhost(node) ? boundsOf(node).center() : glm::dvec3(0);
            return glm::dvec3(worldMatrix(scene, node.key) * glm::dvec4(middle, 1));
        };
        m_marks.traces.append(
            {old.kind, m_marks.ghosts.contains(ghostKeyOf(old.key)), author, middleOf(m_before, old),
             isDeleted ? std::nullopt : std::optional(middleOf(m_after, *m_after.find(old.key)))});
    }

    const Scene& m_before;
    const Scene& m_after;
    const std::function<std::optional<Person>(Key)>& m_authorOf;
    ChangeMarks m_marks;
    QSet<Key> m_haunted;
};

} // namespace

ChangeMarks marksBetween(const Scene& before, const Scene& after,
                         const std::function<std::optional<Person>(Key)>& authorOf) {
    return ChangeMarker(before, after, authorOf).run();
}

} // namespace diorama
