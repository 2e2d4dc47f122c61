#include "core/formats/parsed/ParsedLight.h"

#include <numbers>

namespace diorama {
namespace {

double brightestPartOf(glm::dvec3 color) {
    return std::max({color.r, color.g, color.b});
}

ParsedNode parsedLight(Kind kind, glm::dvec3 color, double intensityAtOne) {
    const glm::dvec3 hue = color / brightestPartOf(color);
    Node node{.kind = kind};
    if (std::isnormal(brightestPartOf(color))) {
        node.set(Field::Color,
                 colorFromLinear({clamped(hue.r, 0, 1), clamped(hue.g, 0, 1), clamped(hue.b, 0, 1)}));
    }
    setClamped(node, Field::Intensity, brightestPartOf(color) * intensityAtOne);
    if (hasField(kind, Field::Range)) {
        setClamped(node, Field::Range, unlimitedRange);
    }
    return {node};
}

} // namespace

ParsedNode lightFromStrength(Kind kind, glm::dvec3 color, const std::function<double(double)>& shareAt) {
    ParsedNode light = parsedLight(kind, color, std::numbers::pi);
    if (kind != Kind::DirectionalLight) {
        light.luxAt = [=](double metres) {
            return brightestPartOf(color) * std::numbers::pi * shareAt(metres);
        };
    }
    return light;
}

ParsedNode lightFromBlender(Kind kind, glm::dvec3 color) {
    return parsedLight(kind, color, kind == Kind::DirectionalLight ? 1 : 1 / (4 * std::numbers::pi));
}

} // namespace diorama
