// Rigid bodies that fall among triangles until they rest.
//
// Bullet's tolerances suit bodies of about a metre. So the Heap has a unit of its own, which is the size of a
// typical prop, and dice fall just as crates and houses do.
#pragma once

#include "core/evaluate/NodeGeometry.h"
#include "core/physics/settle/PropHulls.h"

#include <glm/ext/quaternion_double.hpp>

namespace diorama {

class HeapWorld;

/// For all the props together, in one step.
inline constexpr int maxTrianglesNear = 100'000;

struct Prop {
    /// In the world. None is empty, and together they are more than a point.
    std::vector<HullPoints> hulls;
    /// Of the axes along which it is likely to be square or round.
    glm::dquat rotation{1, 0, 0, 0};
    bool mayTurn = true;
};

struct StaticSurface {
    Key key = noKey;
    PlacedMesh placed;
    bool isTerrain = false;
};

/// Gives at least the surfaces that reach into a box of the world.
using SurfaceFinder = std::function<std::vector<StaticSurface>(const Bounds&)>;

inline bool boxesMeet(const Bounds& one, const Bounds& other) {
    return glm::all(glm::lessThanEqual(one.min, other.max)) &&
           glm::all(glm::lessThanEqual(other.min, one.max));
}

class Heap {
public:
    /// There is at least one prop.
    Heap(std::vector<Prop> props, SurfaceFinder surfaces);
    ~Heap();

    /// A small piece of work. Each of the first puts one prop in, and takes no simulated time.
    void step();
    double seconds() const;
    bool isAtRest() const { return m_isAtRest; }
    /// It has met more than `maxTrianglesNear`, so its props may have passed through some.
    bool isOverwhelmed() const;

    /// What has moved the prop in the world. Nothing if that is too little to see.
    std::optional<glm::dmat4> motionOf(size_t prop) const;

    void remove(size_t prop);
    void setSurfaces(SurfaceFinder surfaces);

private:
    struct Entry;

    void putIn(Entry& entry);
    void gatherAround(Entry& entry, const Bounds& box);
    void brake(Entry& entry);
    void checkRest();

    glm::dmat4 m_fromWorld{1};
    std::unique_ptr<HeapWorld> m_world;
    std::vector<Entry> m_entries;
    /// Of the entries, the lowest first.
    std::vector<size_t> m_order;
    size_t m_putIn = 0;
    int m_steps = 0;
    int m_stepsSinceCheck = 0;
    bool m_isAtRest = false;
};

} // namespace diorama
