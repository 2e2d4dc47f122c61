#include "core/physics/Walker.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace diorama {
namespace {

constexpr glm::dvec3 up(0, 1, 0);
constexpr glm::dvec3 level(1, 0, 1);

constexpr double gravity = 9.81;
constexpr double fastestFall = 55;
/// One who falls this fast towards nothing has left the world.
constexpr double lostAtSpeed = 14;
constexpr double runningFactor = 2;
/// Of the body's height.
constexpr double jumpShare = 0.5;
/// How quickly the eye catches up, per second.
constexpr double eyeStiffness = 14;

/// In seconds. After a longer stall the walker loses time, and does not leap.
constexpr double longestAdvance = 0.25;
constexpr int maxMovesPerAdvance = 32;
constexpr int maxSlides = 8;
constexpr int maxPushes = 6;
/// In metres: how far a floor, or room to stand, is looked for.
constexpr double farthestSearch = 100'000;

Body withinLimits(Body body) {
    for (double Body::*measure : {&Body::height, &Body::radius, &Body::stepHeight, &Body::speed}) {
        body.*measure = std::clamp(body.*measure, leastBody.*measure, greatestBody.*measure);
    }
    body.radius = std::min(body.radius, 2 * body.height);
    body.stepHeight = std::min(body.stepHeight, body.height * maxStepShare);
    return body;
}

} // namespace

Walker::Walker(const Body& body, MeshFinder meshesIn, glm::dvec3 start, GridFloor grid)
    : m_body(withinLimits(body)), m_cylinder{m_body.radius, m_body.height}, m_obstacles(std::move(meshesIn)),
      m_start(start), m_grid(grid) {
    standAtStart();
}

void Walker::advance(const Steering& steering, double seconds) {
    seconds = std::min(seconds, longestAdvance);
    if (!(seconds > 0)) {
        return;
    }
    getFree();
    if (steering.jumps && m_isOnFloor) {
        m_isOnFloor = false;
        m_upwardSpeed = std::sqrt(2 * gravity * m_body.height * jumpShare);
    }
    const double distance =
        glm::length(steering.direction) * m_body.speed * (steering.runs ? runningFactor : 1) * seconds;
    // Short moves, since each takes one step at most.
    const int moves = std::clamp(int(std::ceil(2 * distance / m_body.radius)), 1, maxMovesPerAdvance);
    for (int move = 0; move < moves; ++move) {
        const double walked = std::max(distance / moves - m_lead, 0.0);
        m_lead = std::max(m_lead - distance / moves, 0.0);
        if (walked > 0) {
            walk(glm::normalize(steering.direction) * walked);
        }
        followFloor(walked);
        if (!m_isOnFloor) {
            fall(seconds / moves);
        }
        m_eyeLag *= std::exp(-eyeStiffness * seconds / moves);
    }
    m_eyeLag.y = std::clamp(m_eyeLag.y, -2 * m_body.stepHeight, m_body.stepHeight);
    if (glm::length(m_eyeLag) < m_cylinder.skin()) {
        m_eyeLag = glm::dvec3(0);
    }
    if (m_upwardSpeed < -lostAtSpeed && m_feet.y < 0 &&
        !m_obstacles.sweep(m_cylinder, m_feet, -up * farthestSearch)) {
        ++m_restarts;
        standAtStart();
    }
}

void Walker::standAtStart() {
    m_feet = m_start;
    if (m_feet.y < 0 && !hasFloorBelow(m_feet)) {
        m_feet.y = 0;
    }
    getFree();
    m_hasGridFloor = m_grid == GridFloor::Always || !hasFloorBelow(m_feet);
    const std::optional<Contact> below = sweep(m_cylinder, m_feet, -up * farthestSearch);
    m_feet.y -= below ? below->share * farthestSearch : 0;
    m_isOnFloor = below && below->isFloor;
    m_upwardSpeed = 0;
    m_eyeLag = glm::dvec3(0);
}

void Walker::walk(glm::dvec3 motion) {
    const Move plain = slide(m_cylinder, m_feet, motion);
    const auto stepped = plain.isStopped && m_isOnFloor ? stepUp(motion) : std::nullopt;
    if (!stepped || glm::dot(*stepped - plain.feet, motion) <= 0) {
        m_feet = plain.feet;
        return;
    }
    m_lead = std::max(glm::length((*stepped - m_feet) * level) - glm::length(motion), 0.0);
    m_eyeLag -= up * (stepped->y - m_feet.y) + glm::normalize(motion) * m_lead;
    m_feet = *stepped;
}

/// Only the legs are drawn up, and the head rises no more than the ledge is high. Otherwise a threshold could
/// not be crossed in a low door.
std::optional<glm::dvec3> Walker::stepUp(glm::dvec3 motion) const {
    const Cylinder crouched{m_body.radius, m_body.height - m_body.stepHeight};
    const double skin = m_cylinder.skin();
    // A ledge with a sloping or rounded front has its floor further on than one move goes.
    for (double reach = std::max(glm::length(motion), 4 * skin);;
         reach = std::min(2 * reach, m_body.radius)) {
        const Move over = slide(crouched, m_feet + up * m_body.stepHeight, glm::normalize(motion) * reach);
        const std::optional<Contact> below = sweep(crouched, over.feet, -up * m_body.stepHeight);
        if (!below) {
            return {};
        }
        const glm::dvec3 landing = over.feet - up * m_body.stepHeight * below->share;
        if (below->isFloor) {
            const double rise = landing.y - m_feet.y;
            const bool isStep = rise > skin && rise < m_body.stepHeight + skin;
            return isStep && !m_obstacles.overlaps(m_cylinder, landing) ? std::optional(landing)
                                                                        : std::nullopt;
        }
        const bool isBlocked = glm::distance(over.feet * level, m_feet * level) < reach / 2;
        if (isBlocked || reach >= m_body.radius) {
            return {};
        }
    }
}

void Walker::followFloor(double walked) {
    if (!m_isOnFloor) {
        return;
    }
    // Enough for the steepest ramp, too.
    const double reach = std::max(m_body.stepHeight, 1.2 * walked) + m_cylinder.skin();
    Move down = slideUpright(m_cylinder, m_feet, -reach);
    if (m_hasGridFloor && !down.isStopped && m_feet.y < 0 && m_feet.y >= -reach && !hasFloorBelow(m_feet) &&
        hasRoomAt(m_feet * level)) {
        // From a sunken floor, up onto the grid.
        down = {m_feet * level, true};
    }
    m_isOnFloor = down.isStopped;
    // One who stands still must not tremble by rounding errors, as each would cost a frame.
    if (m_isOnFloor && glm::distance(down.feet, m_feet) > m_cylinder.skin() / 100) {
        m_eyeLag += m_feet - down.feet;
        m_feet = down.feet;
    }
}

void Walker::fall(double seconds) {
    const double speedAfter = std::max(m_upwardSpeed - gravity * seconds, -fastestFall);
    const double rise = (m_upwardSpeed + speedAfter) / 2 * seconds;
    const Move move = slideUpright(m_cylinder, m_feet, rise);
    m_feet = move.feet;
    m_upwardSpeed = move.isStopped ? 0 : speedAfter;
    m_isOnFloor = move.isStopped && rise < 0;
}

Walker::Move Walker::slide(const Cylinder& cylinder, glm::dvec3 feet, glm::dvec3 motion) const {
    Move move{feet};
    glm::dvec3 left = motion;
    glm::dvec3 lastWall(0);
    for (int turn = 0; turn < maxSlides && glm::dot(left, motion) > 1e-6 * glm::dot(motion, motion); ++turn) {
        const std::optional<Contact> contact = sweep(cylinder, move.feet, left);
        move.feet += left * (contact ? contact->share : 1);
        if (!contact) {
            break;
        }
        left *= level * (1 - contact->share);
        if (contact->normal.y >= leastFloorNormal) {
            left.y = -glm::dot(left, contact->normal) / contact->normal.y;
            continue;
        }
        // All that is too steep counts as an upright wall, or one would slide up it.
        move.isStopped = true;
        const glm::dvec3 wall = contact->normal * level;
        left = glm::length(wall) < 1e-6 ? glm::dvec3(0)
                                        : left - wall * glm::dot(left, wall) / glm::dot(wall, wall);
        if (contact->share == 0 && glm::dot(left, lastWall) < -1e-3 * glm::length(left)) {
            // In a corner, each wall would turn it back into the other.
            break;
        }
        lastWall = wall;
    }
    return move;
}

Walker::Move Walker::slideUpright(const Cylinder& cylinder, glm::dvec3 feet, double rise) const {
    glm::dvec3 left = up * rise;
    std::optional<glm::dvec3> lastNormal;
    for (int turn = 0; turn < maxSlides; ++turn) {
        const auto contact = left == glm::dvec3(0) ? std::nullopt : sweep(cylinder, feet, left);
        if (!contact) {
            return {feet + left, false};
        }
        feet += left * contact->share;
        const glm::dvec3 normal = contact->normal;
        if (rise < 0 ? contact->isFloor : normal.y <= -leastFloorNormal) {
            break;
        }
        left = (left - normal * glm::dot(left, normal)) * (1 - contact->share);
        if (lastNormal && (glm::dot(left, *lastNormal) < 0 || left.y * rise < 0)) {
            // Between two steep sides one slides along their groove, or stands in it if it is flat enough.
            const glm::dvec3 groove = glm::cross(*lastNormal, normal);
            if (glm::length(groove * level) >= leastFloorNormal * glm::length(groove)) {
                break;
            }
            left = groove * glm::dot(left, groove) / glm::dot(groove, groove);
        }
        lastNormal = normal;
    }
    return {feet, true};
}

std::optional<Contact> Walker::sweep(const Cylinder& cylinder, glm::dvec3 feet, glm::dvec3 motion) const {
    const std::optional<Contact> contact = m_obstacles.sweep(cylinder, feet, motion);
    if (m_hasGridFloor && motion.y < 0 && feet.y > -cylinder.skin()) {
        const double share = std::max(feet.y, 0.0) / -motion.y;
        const bool comesFirst = !contact || share < contact->share ||
                                (!contact->isFloor && (share - contact->share) * -motion.y < cylinder.skin());
        if (share <= 1 && comesFirst && !hasFloorBelow(feet + motion * share)) {
            return Contact{contact ? std::min(share, contact->share) : share, up, true};
        }
    }
    return contact;
}

bool Walker::hasFloorBelow(glm::dvec3 feet) const {
    // Low, so that a ceiling above has no say.
    const Cylinder legs{m_body.radius, m_body.height * maxStepShare};
    const std::optional<Contact> below = m_obstacles.sweep(legs, feet, -up * farthestSearch);
    return below && below->isFloor;
}

/// What has moved a little into the body pushes it away. That fails within a solid, astride a thin wall or
/// between two things that leave no room, and then the body goes to the nearest place that does.
void Walker::getFree() {
    glm::dvec3 pushed = m_feet;
    for (int push = 0; push < maxPushes; ++push) {
        const std::optional<Separation> overlap = m_obstacles.deepestOverlap(m_cylinder, pushed);
        if (!overlap && push == 0 && !m_obstacles.isInsideSolid(m_feet + up * m_body.height / 2.0)) {
            return;
        }
        // From deeper in, a face may as well push the body on through its wall.
        if (!overlap || overlap->gap < -m_body.radius / 2) {
            break;
        }
        pushed -= overlap->normal * overlap->gap;
    }
    m_feet = hasRoomAt(pushed) ? pushed : nearestRoom().value_or(m_feet);
}

bool Walker::hasRoomAt(glm::dvec3 feet) const {
    return !m_obstacles.overlaps(m_cylinder, feet) &&
           !m_obstacles.isInsideSolid(feet + up * m_body.height / 2.0) &&
           (feet.y > -m_cylinder.skin() || hasFloorBelow(feet));
}

std::optional<glm::dvec3> Walker::nearestRoom() const {
    constexpr int directions = 8;
    for (double distance = m_body.radius / 4; distance < farthestSearch; distance *= 1.3) {
        // The second ring is for ground that rises.
        for (double lift : {0.0, std::min(distance, m_body.stepHeight)}) {
            if (lift > 0 && hasRoomAt(m_feet + up * distance)) {
                return m_feet + up * distance;
            }
            for (int direction = 0; direction < directions; ++direction) {
                const double angle = 2 * std::numbers::pi * direction / directions;
                const glm::dvec3 place =
                    m_feet + glm::dvec3(std::cos(angle) * distance, lift, std::sin(angle) * distance);
                if (hasRoomAt(place)) {
                    return place;
                }
            }
        }
    }
    return {};
}

} // namespace diorama
