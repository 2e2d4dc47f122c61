// The paths of a scene: the beds of those that level the ground, and then each one's line, road or wall, and
// copies.
//
// A path that follows the ground has its points on it. If it also levels the ground, they lie on the ground
// as the strokes left it, and the line runs straight or curved between them. Otherwise the whole line is
// draped over the finished ground. So nothing depends on what follows from it.
#pragma once

#include "core/evaluate/land/PathCopies.h"
#include "core/evaluate/land/Terrains.h"
#include "core/geometry/paths/Repetition.h"

namespace diorama {

/// It is cheap to copy.
class Paths {
public:
    /// Adds to `stale` those that the change to the sculpted ground has moved. Returns whether any bed
    /// changed.
    bool layBeds(const Scene& scene, QSet<Key>& stale, const Regions& sculpted, const Terrains& terrains);
    const QMap<Key, RoadBed>& beds() const { return m_beds; }

    /// `shown` has the riders in their places already.
    void follow(const Expander& prefabs, QSet<Key> stale, const Regions& levelled, const Terrains& terrains,
                Scene& shown);

    QList<Key> keys() const { return m_states.keys(); }

private:
    struct State {
        /// In the world, around all that lies on the ground. Empty unless it follows the ground.
        Bounds footprint;
        Key prefab = noKey;
        std::shared_ptr<const RepeatedPrefab> repeated;
        /// Those that its copies would have.
        double nodeCount = 0;
        bool hasCopies = false;
    };
    class Layout;

    State stateOf(const Expander& prefabs, const Layout& layout) const;
    /// Those with the highest keys go without. Returns the paths for which that has changed.
    QList<Key> shareOutCopies();

    QMap<Key, RoadBed> m_beds;
    QMap<Key, State> m_states;
};

} // namespace diorama
