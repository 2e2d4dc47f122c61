#include "core/formats/fbx/FbxLightsAndCameras.h"

#include "core/base/Text.h"
#include "core/formats/parsed/ParsedLight.h"

#include <glm/trigonometric.hpp>

namespace diorama {
namespace {

enum class FbxLightType { Point, Directional, Spot, Area, Volume };

/// Which of a camera's properties give its angle of view.
enum class FbxApertureMode { BothAngles, HorizontalAngle, VerticalAngle, FocalLength };

void setFbxCone(Node& node, const FbxProperties& light) {
    // Older files have the other names.
    const double outer = light.states("Cone angle") && !light.states("OuterAngle")
                             ? light.number("Cone angle", 45)
                             : light.number("OuterAngle", 45);
    const double inner = light.number("InnerAngle", light.number("HotSpot", 0));
    // Maya's penumbra may be negative, which makes the inner angle the wider one.
    setClamped(node, Field::ConeAngle, std::max(outer, inner));
    setClamped(node, Field::ConeSoftness, 1 - std::min(outer, inner) / std::max(outer, inner));
}

FbxApertureMode fbxApertureModeOf(const FbxProperties& camera) {
    if (const std::optional<double> stated = camera.number("ApertureMode")) {
        return FbxApertureMode(int(clamped(*stated, 0, 3)));
    }
    if (camera.states("FieldOfViewY")) {
        return FbxApertureMode::BothAngles;
    }
    return camera.states("FieldOfView") ? FbxApertureMode::VerticalAngle : FbxApertureMode::FocalLength;
}

/// The tangent of half the vertical angle of view.
double fbxViewSlope(const FbxProperties& camera, double aspect, bool isFitAcross) {
    const auto slopeOf = [&](std::string_view name) {
        return std::tan(glm::radians(camera.number(name, 40)) / 2);
    };
    switch (fbxApertureModeOf(camera)) {
    case FbxApertureMode::BothAngles:
        return slopeOf("FieldOfViewY");
    case FbxApertureMode::HorizontalAngle:
        return slopeOf("FieldOfView") / aspect;
    case FbxApertureMode::VerticalAngle:
        return slopeOf("FieldOfView");
    case FbxApertureMode::FocalLength:
        break;
    }
    const double inches =
        isFitAcross ? camera.number("FilmWidth", 0.816) / aspect : camera.number("FilmHeight", 0.612);
    return inches * 25.4 / 2 / camera.number("FocalLength", 34.89327);
}

} // namespace

ParsedNode readFbxLight(const FbxProperties& light, double metresPerUnit, bool isFromBlender,
                        PackageBuilder& builder) {
    const auto type = FbxLightType(int(clamped(light.number("LightType", 0), 0, 4)));
    const Kind lamp =
        type == FbxLightType::Spot || type == FbxLightType::Area ? Kind::SpotLight : Kind::PointLight;
    const Kind kind = type == FbxLightType::Directional ? Kind::DirectionalLight : lamp;
    const double strength = light.number("CastLight", 1) == 0 ? 0 : light.number("Intensity", 100) / 100;
    const glm::dvec3 color = light.vector("Color", glm::dvec3(1)) * strength;
    // It fades with this power of the distance, and has its stated strength where that begins.
    const double decay = clamped(light.number("DecayType", 0), 0, 3);
    const double start = std::max(light.number("DecayStart", 0), 1.0) * metresPerUnit;
    ParsedNode parsed =
        isFromBlender
            ? lightFromBlender(kind, color)
            : lightFromStrength(kind, color, [=](double metres) { return std::pow(start / metres, decay); });
    parsed.contentMatrix = glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0);
    if (type == FbxLightType::Spot) {
        setFbxCone(parsed.node, light);
    } else if (type == FbxLightType::Area) {
        builder.leaveOut(Text::tr("the size of area lights"));
        setClamped(parsed.node, Field::ConeAngle, 180);
        setClamped(parsed.node, Field::ConeSoftness, 1);
    }
    if (kind != Kind::DirectionalLight && light.number("EnableFarAttenuation", 0) != 0) {
        setClamped(parsed.node, Field::Range, light.number("FarAttenuationEnd", 0) * metresPerUnit);
    }
    return parsed;
}

ParsedNode readFbxCamera(const FbxProperties& camera, double metresPerUnit, bool isFromBlender) {
    // With no gate fit, the picture has the shape of the film, whatever size of window the file states.
    constexpr double horizontalFit = 2;
    const bool isFitAcross = camera.number("GateFit", 0) == horizontalFit;
    const double film = camera.number("FilmWidth", 4) / camera.number("FilmHeight", 3);
    const double window = camera.number("AspectWidth", 0) / camera.number("AspectHeight", 0);
    const bool isWindows = (isFitAcross || !camera.number("FilmWidth")) && std::isnormal(window);
    const double aspect = isWindows ? window : film;

    Node node{.kind = Kind::Camera};
    setClamped(node, Field::Aspect, aspect);
    setClamped(node, Field::FieldOfView,
               glm::degrees(2 * std::atan(fbxViewSlope(camera, aspect, isFitAcross))));
    setClamped(node, Field::NearClip, camera.number("NearPlane", 10) * metresPerUnit);
    setClamped(node, Field::FarClip, camera.number("FarPlane", 4000) * metresPerUnit);
    if (camera.number("CameraProjectionType", 0) == 1) {
        // A zoom of 1 is 30 units across, and for Blender a metre.
        const double across = camera.number("OrthoZoom", 1) * (isFromBlender ? 1 : 30 * metresPerUnit);
        setClamped(node, Field::ViewHeight, across / std::max(aspect, 1.0));
    }
    return {.node = node, .contentMatrix = glm::dmat3(0, 0, 1, 0, 1, 0, -1, 0, 0)};
}

} // namespace diorama
