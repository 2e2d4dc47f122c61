#include "ui/viewport/batching/LampMaps.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

/// How many times a lamp must outweigh another to take its row.
constexpr double holdersAdvantage = 1.5;
/// In metres, across its narrowest side.
constexpr float widestLantern = 1;

glm::dvec3 directionOfFace(int face) {
    return glm::dmat3(face % 2 == 0 ? 1 : -1)[face / 2];
}

} // namespace

void LampRows::assign(std::vector<Lamp>& ranked) {
    std::vector<std::pair<double, Lamp*>> claims;
    for (Lamp& lamp : ranked) {
        if (!lamp.isDirectional) {
            const bool isHolder = std::ranges::count(m_holders, lamp.key) > 0;
            claims.emplace_back(lamp.weight * (isHolder ? holdersAdvantage : 1), &lamp);
        }
    }
    std::stable_sort(claims.begin(), claims.end(),
                     [](const auto& one, const auto& other) { return one.first > other.first; });
    claims.resize(std::min<size_t>(claims.size(), maxShadowedLamps));

    const auto rowHeldBy = [&](Key key) {
        return int(std::ranges::find(m_holders, key) - m_holders.begin());
    };
    const auto isClaimed = [&](Key key) {
        return std::ranges::any_of(claims, [&](const auto& claim) { return claim.second->key == key; });
    };
    for (const auto& claim : claims) {
        Lamp& lamp = *claim.second;
        lamp.row = rowHeldBy(lamp.key);
        if (lamp.row == maxShadowedLamps) {
            lamp.row = rowHeldBy(noKey);
        }
        if (lamp.row == maxShadowedLamps) {
            lamp.row = int(std::ranges::find_if_not(m_holders, isClaimed) - m_holders.begin());
        }
        m_holders[size_t(lamp.row)] = lamp.key;
    }
}

double nearLimitOf(const Lamp& lamp) {
    return std::min(lamp.range / 500.0, 0.03);
}

std::bitset<cubeFaces> litFacesOf(const Lamp& lamp) {
    // From the middle of a face to its corner, and a little more for its rim.
    const double faceReach = glm::radians(56.0);
    const double coneReach = std::acos(std::max(lamp.coneEdge, -1.0F));
    std::bitset<cubeFaces> faces;
    for (int face = 0; face < cubeFaces; ++face) {
        const double apart = std::acos(std::clamp(glm::dot(lamp.forward, directionOfFace(face)), -1.0, 1.0));
        faces[size_t(face)] = apart < coneReach + faceReach;
    }
    return faces;
}

Frustum faceFrustumOf(const Lamp& lamp, int face) {
    const glm::dvec3 up = directionOfFace((face + 2) % cubeFaces);
    return {glm::translate(glm::lookAt(glm::dvec3(0), directionOfFace(face), up), -lamp.position),
            glm::perspective(glm::radians(92.0), 1.0, nearLimitOf(lamp), double(lamp.range)),
            glm::dvec2(lampMapSide)};
}

bool shadesLamp(const Instances& instances, const Footprint& shape, const Lamp& lamp) {
    const glm::vec3 gap = glm::max(glm::abs(glm::vec3(lamp.position) - shape.center) - shape.halfSize, 0.0F);
    if (!shape.castsShadow || glm::dot(gap, gap) > lamp.range * lamp.range) {
        return false;
    }
    // A shape needs no such rule, since from within it none of its faces is seen.
    return gap != glm::vec3(0) || instances.batchKeys().all()[shape.keyIndex].kind != Kind::Mesh ||
           2 * std::min({shape.halfSize.x, shape.halfSize.y, shape.halfSize.z}) >= widestLantern;
}

} // namespace diorama::drawing
