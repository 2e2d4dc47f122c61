// Someone who walks through a scene. It has no clock, and changes nothing but itself.
//
// A move has three parts. The body slides along whatever it meets; if that was low enough, it steps onto it
// instead; and then it follows the floor down, or else falls. The scene may change between two moves, so each
// begins by getting the body out of anything that it finds itself in.
//
// The grid, at a height of zero, is a floor wherever the scene has no floor below it. So a house needs no
// street, and may still have a cellar. A game has no grid, so one who tries its collision can go without.
#pragma once

#include "core/physics/Body.h"
#include "core/physics/Obstacles.h"

namespace diorama {

struct Steering {
    /// Level, and of length 1 or 0.
    glm::dvec3 direction{0};
    bool runs = false;
    bool jumps = false;
};

enum class GridFloor {
    Always,
    /// Only while the start has no floor, so that nobody falls again and again.
    LastResort,
};

class Walker {
public:
    /// Stands it on the floor under `start`, or as near as there is room. The body is brought within limits.
    Walker(const Body& body, MeshFinder meshesIn, glm::dvec3 start, GridFloor grid = GridFloor::Always);

    void advance(const Steering& steering, double seconds);

    const Body& body() const { return m_body; }
    glm::dvec3 feet() const { return m_feet; }
    /// It glides where the feet take steps.
    glm::dvec3 eye() const { return m_feet + glm::dvec3(0, m_body.height * eyeShare, 0) + m_eyeLag; }
    bool isOnFloor() const { return m_isOnFloor; }
    bool hasGridFloor() const { return m_hasGridFloor; }
    /// How often it has fallen out of the world, and been put back at its start.
    int restarts() const { return m_restarts; }

private:
    struct Move {
        glm::dvec3 feet{0};
        /// By a wall on a level move, and by a floor or a ceiling on an upright one.
        bool isStopped = false;
    };

    void standAtStart();
    void walk(glm::dvec3 motion);
    std::optional<glm::dvec3> stepUp(glm::dvec3 motion) const;
    void followFloor(double walked);
    void fall(double seconds);

    Move slide(const Cylinder& cylinder, glm::dvec3 feet, glm::dvec3 motion) const;
    Move slideUpright(const Cylinder& cylinder, glm::dvec3 feet, double rise) const;
    /// With the grid.
    std::optional<Contact> sweep(const Cylinder& cylinder, glm::dvec3 feet, glm::dvec3 motion) const;
    bool hasFloorBelow(glm::dvec3 feet) const;

    void getFree();
    bool hasRoomAt(glm::dvec3 feet) const;
    std::optional<glm::dvec3> nearestRoom() const;

    Body m_body;
    Cylinder m_cylinder;
    Obstacles m_obstacles;
    glm::dvec3 m_start;
    GridFloor m_grid;
    bool m_hasGridFloor = true;
    glm::dvec3 m_feet{0};
    glm::dvec3 m_eyeLag{0};
    double m_upwardSpeed = 0;
    /// How far a step has carried the body beyond its due. It walks that much less afterwards.
    double m_lead = 0;
    bool m_isOnFloor = false;
    int m_restarts = 0;
};

} // namespace diorama
