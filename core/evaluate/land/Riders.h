// The nodes that stay on the ground. Such a one is shown at the ground's height plus its `groundOffset`. Its
// own stored height counts only where there is no ground, so a stroke changes no stored node but itself.
#pragma once

#include "core/evaluate/land/Terrains.h"

namespace diorama {

/// The node moved straight up or down to that height in the world. It stays as it is under a flattened
/// parent.
Node liftedTo(Node node, const glm::dmat4& parentToWorld, double height);

/// It is cheap to copy.
class Riders {
public:
    /// Told of each that is shown elsewhere than before. It returns the riders under that one.
    using OnLifted = std::function<QList<Key>(Key)>;

    /// Puts those that are stale, and those that stand in the regions, where they belong in `shown`.
    void follow(const Scene& scene, QSet<Key> stale, const Regions& regions, const Terrains& terrains,
                Scene& shown, const OnLifted& onLifted);
    /// These stay put, as the ground follows from where they are. Returns the keys that have come or gone.
    QSet<Key> pin(const QSet<Key>& pinned);

private:
    struct Spot {
        int x = 0;
        int z = 0;
        Key key = noKey;

        auto operator<=>(const Spot&) const = default;
    };

    static Spot spotOf(glm::dvec3 point, Key key);
    void addThoseIn(QSet<Key>& keys, const Bounds& region) const;
    void index(Key key, const std::optional<Spot>& spot);

    /// By the square of the world that each stands in.
    SharedMap<Spot, std::monostate> m_spots;
    SharedMap<Key, Spot> m_spotOf;
    QSet<Key> m_pinned;
};

} // namespace diorama
