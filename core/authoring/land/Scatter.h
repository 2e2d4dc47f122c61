// Strews copies of a mix of objects over surfaces, and takes them away again. They are ordinary objects, in a
// group that has the field `scattered`.
#pragma once

#include "core/authoring/Arranging.h"
#include "core/authoring/Names.h"
#include "core/evaluate/Evaluator.h"

#include <set>

namespace diorama {

inline constexpr qsizetype maxScatteredInStroke = 20'000;
/// Those that it tries, whether or not anything comes to stand there.
inline constexpr qsizetype maxPlacesInStroke = 400'000;

struct ScatterRules {
    /// For each 100 square metres, where the spacing and the slope allow that many.
    double density = 4;
    /// Between the origins of two in one group, in metres.
    double leastSpacing = 2;
    /// In degrees.
    double maxSlope = 35;
    /// Each is drawn evenly between its two ends: degrees about the vertical, and a factor.
    glm::dvec2 turn{0, 360};
    glm::dvec2 size{0.8, 1.2};
    bool leansWithSurface = false;
    /// For those that land on a terrain.
    bool staysOnGround = true;

    bool operator==(const ScatterRules&) const = default;
};

/// Prefabs, and objects of the scene that are copied as they are now.
struct ScatterMix {
    Scene shown;
    QList<Key> keys;
};

/// The nearest surface that the scene has, and that is not of a scattered object. It passes over those in
/// `lookedThrough`, and adds to them.
std::optional<NodeHit> surfaceUnderScatter(const Scene& shown, const Ray& ray, const SurfaceLookup& surfaces,
                                           QSet<Key>& lookedThrough);

/// One stroke that adds. The places that it tries lie on a jittered grid which follows from the seed, so
/// going over a spot twice with one seed adds nothing.
class Scattering {
public:
    /// The key source must outlive this.
    Scattering(const Evaluator& draft, const ScatterMix& mix, const ScatterRules& rules, quint64 seed,
               const MeshLookup& meshes, KeySource& freshKeys);

    /// Fails at a limit, and keeps what it has placed until then.
    Result<> dab(const NodeHit& centre, double radius, const SurfaceLookup& surfaces);
    /// The nearest surface that is not of a scattered object, of the mix, or of this stroke's preview.
    std::optional<NodeHit> surfaceAlong(const Ray& ray, const SurfaceLookup& surfaces) {
        return surfaceUnderScatter(m_shown, ray, surfaces, m_lookedThrough);
    }

    qsizetype count() const { return m_count; }
    /// It adds to the group that the last stroke with this mix made, if that is still there.
    Edit edit() const;

private:
    struct Item {
        /// An object of the mix's scene, or an instance of a prefab that is in no scene.
        Node root;
        glm::dmat4 turnAndScale{1};
        /// From its lowest point up to its origin.
        double lift = 0;
    };
    using Square = std::array<int, 3>;

    Square squareOf(glm::dvec3 point) const;
    bool isCrowded(glm::dvec3 point) const;
    void place(const NodeHit& hit, quint64 bits);

    const Scene m_shown;
    const Key m_top;
    const Scene m_source;
    ScatterRules m_rules;
    quint64 m_seed;
    KeySource& m_freshKeys;
    Names m_names{m_shown};
    QList<Item> m_items;
    Node m_group;
    glm::dmat4 m_intoGroup{1};
    std::multimap<Square, glm::dvec3> m_standing;
    std::set<std::array<int, 3>> m_tried;
    QSet<Key> m_lookedThrough;
    QList<NodeRef> m_made;
    qsizetype m_count = 0;
};

/// One stroke that takes scattered objects away. It spares those that are locked or hidden.
class Unscattering {
public:
    /// With a mix, it takes only from the group that this mix is scattered into, if there is one.
    Unscattering(const Evaluator& draft, const ScatterMix& mix);

    void dab(glm::dvec3 centre, double radius);
    const QList<Key>& keys() const { return m_erased; }

private:
    std::vector<std::pair<Key, glm::dvec3>> m_standing;
    QList<Key> m_erased;
};

} // namespace diorama
