#include "core/formats/gltf/GltfLights.h"

#include "core/formats/gltf/Carried.h"
#include "core/formats/gltf/GltfAsset.h"

#include <QVersionNumber>
#include <glm/trigonometric.hpp>

#include <numbers>

namespace diorama {
namespace {

GltfValue lightsOfFile(const GltfFile& file) {
    return file.root().extension("KHR_lights_punctual")["lights"];
}

bool hasLightAsBrightAs(const GltfFile& file, double lamp, double sun) {
    return std::ranges::any_of(lightsOfFile(file).items(), [&](const GltfValue& light) {
        return light["intensity"].number(1) >= (light["type"].view() == "directional" ? sun : lamp);
    });
}

double perUnitOfOurs(LightUnit unit, Kind kind) {
    if (unit == LightUnit::Watts && kind != Kind::DirectionalLight) {
        return 4 * std::numbers::pi;
    }
    return unit == LightUnit::Photometric ? lumensPerWatt : 1;
}

/// `inner` is the object within it that its type has.
Properties extrasOfLightOrCamera(GltfValue source, GltfValue inner, PackageBuilder& builder) {
    Properties carried;
    carry(carried, "extras", source["extras"].json(), builder);
    carry(carried, "innerExtras", inner["extras"].json(), builder);
    return carried;
}

} // namespace

LightUnit lightUnitOf(const GltfFile& file) {
    const QString generator = file.root()["asset"]["generator"].text();
    const QString blender = "Khronos glTF Blender I/O v";
    if (isOurExport(file)) {
        return ownNotesOf(file)["isPhotometric"].flag() ? LightUnit::Photometric : LightUnit::Ours;
    }
    if (generator.startsWith(u"THREE.")) {
        return LightUnit::Ours;
    }
    if (!generator.startsWith(blender)) {
        // In our unit, these would turn all that is within a few metres white.
        return hasLightAsBrightAs(file, 200, 50) ? LightUnit::Photometric : LightUnit::Ours;
    }
    if (QVersionNumber::fromString(generator.mid(blender.size())) < QVersionNumber(3, 4)) {
        return LightUnit::Watts;
    }
    // Below half a watt, it is likelier that Blender's Unitless mode was chosen.
    return hasLightAsBrightAs(file, 25, 25) ? LightUnit::Photometric : LightUnit::Ours;
}

Node lightNode(GltfFile& file, int index, LightUnit unit) {
    checkGltfIndex(index, lightsOfFile(file).size(), "lights");
    const GltfValue light = lightsOfFile(file).at(index);
    const std::string_view type = light["type"].view();
    const Kind lamp = type == "spot" ? Kind::SpotLight : Kind::PointLight;
    Node node{.kind = type == "directional" ? Kind::DirectionalLight : lamp, .name = light["name"].text()};
    node.set(Field::Color, colorFromLinear(light["color"].vector(glm::vec3(1))));
    setClamped(node, Field::Intensity, light["intensity"].number(1) / perUnitOfOurs(unit, node.kind));
    if (const double range = light["range"].number(0); hasField(node.kind, Field::Range)) {
        setClamped(node, Field::Range, range > 0 ? range : unlimitedRange);
    }
    if (node.kind == Kind::SpotLight) {
        const double outer = light["spot"]["outerConeAngle"].number(std::numbers::pi / 4);
        setClamped(node, Field::ConeAngle, glm::degrees(2 * outer));
        setClamped(node, Field::ConeSoftness, 1 - light["spot"]["innerConeAngle"].number(0) / outer);
    }
    Properties carried = extrasOfLightOrCamera(light, light["spot"], file.builder());
    carry(carried, "isPhotometric", unit == LightUnit::Photometric ? "true" : "", file.builder());
    return node.with(Field::SourceExtras, carried);
}

Node cameraNode(GltfFile& file, int index) {
    const GltfValue camera = file.item("cameras", index);
    const bool isOrthographic = camera["type"].view() == "orthographic";
    const GltfValue lens = camera[isOrthographic ? "orthographic" : "perspective"];
    Node node{.kind = Kind::Camera, .name = camera["name"].text()};
    if (isOrthographic) {
        const double halfHeight = std::abs(lens["ymag"].number(1));
        setClamped(node, Field::ViewHeight, 2 * halfHeight);
        setClamped(node, Field::Aspect, std::abs(lens["xmag"].number(0)) / halfHeight);
    } else {
        setClamped(node, Field::FieldOfView, glm::degrees(lens["yfov"].number(std::numbers::pi / 4)));
        setClamped(node, Field::Aspect, lens["aspectRatio"].number(0));
    }
    const double far = lens["zfar"].number(0);
    setClamped(node, Field::NearClip, lens["znear"].number(0));
    setClamped(node, Field::FarClip, far > 0 ? far : infoOf(Field::FarClip).maximum);
    return node.with(Field::SourceExtras, extrasOfLightOrCamera(camera, lens, file.builder()));
}

} // namespace diorama
