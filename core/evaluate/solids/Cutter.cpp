#include "core/evaluate/solids/Cutter.h"

#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/ShapeGeometry.h"

#include <QSet>

namespace diorama {

/// One call of `follow`. It finds the cuts that may have changed, then the shapes above them before and
/// after, and works out the parameters of just those.
class Cutter::Update {
public:
    Update(Cutter& cutter, const Scene& uncut)
        : m_own(cutter), m_before(std::exchange(cutter.m_uncut, uncut)), m_scene(cutter.m_uncut) {}

    void run() {
        m_before.nodes().forEachDifference(m_scene.nodes(), [&](const NodeRef* before, const NodeRef* after) {
            note(before ? before->get() : nullptr, after ? after->get() : nullptr);
        });
        for (Key cut : std::as_const(m_staleCuts)) {
            relink(cut);
        }
        // What is taken out of a cut changes the shape above that.
        for (Key shape : m_staleShapes.values()) {
            for (const Key* above = m_own.m_shapeAbove.find(shape); above && !m_staleShapes.contains(*above);
                 above = m_own.m_shapeAbove.find(*above)) {
                m_staleShapes.insert(*above);
            }
        }
        for (Key shape : std::as_const(m_staleShapes)) {
            renew(shape);
        }
        show();
    }

private:
    void note(const Node* before, const Node* after) {
        const Key key = (after ? after : before)->key;
        m_changed.append(key);
        if ((before && isCut(*before)) || (after && isCut(*after))) {
            m_staleCuts.insert(key);
        }
        const bool isNewKind = before && after && before->kind != after->kind;
        if (isNewKind || m_own.m_withGeometry.find(key) ||
            (after && isShape(after->kind) && GeometryParameters::of(*after))) {
            m_staleShapes.insert(key);
        }
        if (before && after && !m_own.m_shapeAbove.isEmpty() &&
            (isNewKind || movesCutsUnder(*before, *after))) {
            noteCutsUnder(key);
        }
    }

    /// A shape takes its own cuts along. Anything else carries them about within the shape above it, or to
    /// another.
    bool movesCutsUnder(const Node& before, const Node& after) const {
        const bool isMoved =
            before.transform != after.transform || before.has(Field::Visible) != after.has(Field::Visible);
        return !isShape(after.kind) &&
               (before.parent != after.parent || (isMoved && shapeAbove(m_scene, after)));
    }

    void noteCutsUnder(Key parent) {
        for (Key key : m_scene.drawnChildren(parent)) {
            if (const Node& child = *m_scene.find(key); isCut(child)) {
                m_staleCuts.insert(key);
            } else if (!isShape(child.kind)) {
                noteCutsUnder(key);
            }
        }
    }

    void relink(Key key) {
        if (const Key* old = m_own.m_shapeAbove.find(key)) {
            m_staleShapes.insert(*old);
            m_own.m_cuts.remove({*old, key});
            m_own.m_shapeAbove.remove(key);
        }
        if (const Node* cut = m_scene.find(key); cut && isCut(*cut)) {
            const Node* above = shapeAbove(m_scene, *cut);
            const Key shape = above ? above->key : noKey;
            m_staleShapes.insert(shape);
            m_own.m_cuts.insert({shape, key}, {});
            m_own.m_shapeAbove.insert(key, shape);
        }
    }

    /// From the cut's centre to the shape's. Nothing if it is hidden, itself or by a node between.
    std::optional<glm::dmat4> placementWithin(Key shape, const Node& cut) const {
        glm::dmat4 placement(1);
        placement[3] = {cut.get<glm::vec3>(Field::Centre), 1};
        for (const Node* node = &cut; node->key != shape; node = m_scene.find(node->parent)) {
            if (!node->get<bool>(Field::Visible)) {
                return {};
            }
            placement = node->transform.matrix() * placement;
        }
        placement[3] -= glm::dvec4(m_scene.find(shape)->get<glm::vec3>(Field::Centre), 0);
        return placement;
    }

    /// In the order of their keys. Each takes one off `room`, which ends below zero if some are left out.
    std::vector<Solid> cutsIn(Key shape, int& room) const {
        std::vector<Solid> cuts;
        const auto end = m_own.m_cuts.end();
        for (auto pair = m_own.m_cuts.at(m_own.m_cuts.rankOf({shape, noKey}));
             room >= 0 && pair != end && pair.key().first == shape; ++pair) {
            const Node& cut = *m_scene.find(pair.key().second);
            if (const auto placement = placementWithin(shape, cut); placement && --room >= 0) {
                cuts.push_back({shapeOf(cut), *placement, cutsIn(cut.key, room)});
            }
        }
        return cuts;
    }

    Derived geometryWith(GeometryParameters parameters) const {
        const Digest digest = parameters.digest();
        auto geometry = m_own.m_geometries->find(digest);
        if (!geometry) {
            geometry = std::make_shared<const ShapeGeometry>(std::move(parameters));
            m_own.m_geometries->insert(digest, geometry);
        }
        return {geometry, digest};
    }

    void renew(Key key) {
        const Node* node = m_scene.find(key);
        std::optional<GeometryParameters> parameters;
        int room = maxCutsInShape;
        if (node && isShape(node->kind)) {
            // A cut's own geometry is only its outline.
            const bool isCarved = isSolid(node->kind) && !isCut(*node);
            parameters = GeometryParameters::of(*node, isCarved ? cutsIn(key, room) : std::vector<Solid>());
        }
        if (parameters) {
            parameters->hasTooManyCuts = room < 0;
            const Derived geometry = geometryWith(std::move(*parameters));
            m_own.m_withGeometry.insert(key, share(node->with(Field::Geometry, geometry)));
            m_changed.append(key);
        } else if (m_own.m_withGeometry.find(key)) {
            m_own.m_withGeometry.remove(key);
            m_changed.append(key);
        }
    }

    void show() {
        Scene& shown = m_own.m_shown;
        // Beginning with the uncut scene is quicker after a large change, and the two then share their
        // memory.
        if (m_own.m_withGeometry.size() < m_changed.size() / 4 || m_own.m_withGeometry.isEmpty()) {
            shown = m_scene;
            for (const NodeRef& node : m_own.m_withGeometry) {
                shown.put(node);
            }
            return;
        }
        for (Key key : std::as_const(m_changed)) {
            const NodeRef* withGeometry = m_own.m_withGeometry.find(key);
            if (const NodeRef node = withGeometry ? *withGeometry : m_scene.shared(key); !node) {
                shown.remove(key);
            } else if (node.get() != shown.find(key)) {
                shown.put(node);
            }
        }
    }

    Cutter& m_own;
    const Scene m_before;
    const Scene& m_scene;
    /// In the shown scene. Some are listed twice.
    QList<Key> m_changed;
    QSet<Key> m_staleCuts;
    QSet<Key> m_staleShapes;
};

Cutter::Cutter() : m_geometries(std::make_shared<WeakCache<ShapeGeometry>>()) {}

void Cutter::follow(const Scene& uncut) {
    Update(*this, uncut).run();
}

} // namespace diorama
