#include "ui/panels/inspector/TypedAngles.h"

#include <glm/common.hpp>

namespace diorama {

glm::vec3 TypedAngles::of(const Node& node) const {
    const QList<Typed> typed = m_typed.value(node.key);
    if (const auto found = std::ranges::find(typed, node.transform.rotation, &Typed::rotation);
        found != typed.end()) {
        return found->degrees;
    }
    // A rotation in floats holds no more than this, and 29.99999 would read as a mistake.
    constexpr double stepsPerDegree = 1e3;
    return glm::round(glm::dvec3(degreesOf(node.transform.rotation)) * stepsPerDegree) / stepsPerDegree;
}

glm::quat TypedAngles::remember(Key key, glm::vec3 degrees, bool isPassing) {
    constexpr qsizetype keptPerNode = 16;
    QList<Typed>& typed = m_typed[key];
    typed.removeIf([](const Typed& each) { return each.isPassing; });
    typed.prepend({rotationFromDegrees(degrees), degrees, isPassing});
    typed.resize(std::min(typed.size(), keptPerNode));
    return typed.first().rotation;
}

} // namespace diorama
