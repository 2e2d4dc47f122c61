#include "core/formats/dae/DaeLightsAndCameras.h"

#include "core/formats/parsed/ParsedLight.h"

#include <glm/trigonometric.hpp>

namespace diorama {

std::optional<ParsedNode> readDaeLight(const XmlElement& light, double metresPerUnit, bool isFromBlender) {
    const XmlElement& common = light["technique_common"];
    const XmlElement& lamp = common["spot"] ? common["spot"] : common["point"];
    const XmlElement& source = lamp ? lamp : common["directional"];
    if (!source) {
        return {};
    }
    const Kind kind = common["spot"] ? Kind::SpotLight : (lamp ? Kind::PointLight : Kind::DirectionalLight);
    std::vector<double> parts = source["color"].numbers();
    parts.resize(3, 1);
    const glm::dvec3 color =
        glm::dvec3(parts[0], parts[1], parts[2]) * light["extra"].descendant("intensity").number(1);
    const glm::dvec3 attenuation(source["constant_attenuation"].number(1),
                                 source["linear_attenuation"].number(0),
                                 source["quadratic_attenuation"].number(0));
    const auto shareAt = [=](double metres) {
        const double distance = metres / metresPerUnit;
        const double divisor = glm::dot(attenuation, {1, distance, distance * distance});
        return divisor > 0 ? 1 / divisor : 1;
    };
    ParsedNode parsed =
        isFromBlender ? lightFromBlender(kind, color) : lightFromStrength(kind, color, shareAt);
    if (kind == Kind::SpotLight) {
        setClamped(parsed.node, Field::ConeAngle, source["falloff_angle"].number(180));
        // Blender has its own softness there.
        if (isFromBlender) {
            setClamped(parsed.node, Field::ConeSoftness, source["falloff_exponent"].number(0));
        }
    }
    return parsed;
}

ParsedNode readDaeCamera(const XmlElement& camera, double metresPerUnit) {
    const XmlElement& common = camera["optics"]["technique_common"];
    const XmlElement& lens = common["orthographic"] ? common["orthographic"] : common["perspective"];
    // Half of the view's width and height: as tangents in perspective, and otherwise as lengths. Any two of
    // the width, the height and their ratio may be given.
    const auto halfOf = [&](const std::string& axis) {
        return lens[axis + "mag"].number(std::tan(glm::radians(lens[axis + "fov"].number(0)) / 2));
    };
    const double aspect = lens["aspect_ratio"].number(halfOf("y") > 0 ? halfOf("x") / halfOf("y") : 0);
    const double half = halfOf("y") > 0 ? halfOf("y") : halfOf("x") / (aspect > 0 ? aspect : 1);
    Node node{.kind = Kind::Camera};
    setClamped(node, Field::Aspect, aspect);
    if (common["orthographic"]) {
        setClamped(node, Field::ViewHeight, 2 * half * metresPerUnit);
    } else if (half > 0) {
        setClamped(node, Field::FieldOfView, glm::degrees(2 * std::atan(half)));
    }
    // SketchUp writes 1 and 1000 inches for every camera, which would cut a house in two.
    if (lens["znear"] && lens["zfar"] && !camera.attribute("name").startsWith("skp_camera")) {
        setClamped(node, Field::NearClip, lens["znear"].number(0) * metresPerUnit);
        setClamped(node, Field::FarClip, lens["zfar"].number(0) * metresPerUnit);
    }
    return {node};
}

} // namespace diorama
