#include "core/scene/Kind.h"

#include "core/base/Text.h"

#include <array>

namespace diorama {
namespace {

struct KindInfo {
    std::string_view name;
    const char* label;
};

constexpr std::array<KindInfo, size_t(lastKind) + 1> kindTable{{
    {"group", QT_TRANSLATE_NOOP("diorama::Text", "Group")},
    {"box", QT_TRANSLATE_NOOP("diorama::Text", "Box")},
    {"sphere", QT_TRANSLATE_NOOP("diorama::Text", "Sphere")},
    {"cylinder", QT_TRANSLATE_NOOP("diorama::Text", "Cylinder")},
    {"cone", QT_TRANSLATE_NOOP("diorama::Text", "Cone")},
    {"torus", QT_TRANSLATE_NOOP("diorama::Text", "Torus")},
    {"plane", QT_TRANSLATE_NOOP("diorama::Text", "Plane")},
    {"pointLight", QT_TRANSLATE_NOOP("diorama::Text", "Point light")},
    {"spotLight", QT_TRANSLATE_NOOP("diorama::Text", "Spot light")},
    {"directionalLight", QT_TRANSLATE_NOOP("diorama::Text", "Directional light")},
    {"camera", QT_TRANSLATE_NOOP("diorama::Text", "Camera")},
    {"environment", QT_TRANSLATE_NOOP("diorama::Text", "Environment")},
    {"mesh", QT_TRANSLATE_NOOP("diorama::Text", "Model")},
    {"note", QT_TRANSLATE_NOOP("diorama::Text", "Note")},
}};

} // namespace

std::span<const Kind> addableKinds() {
    static constexpr std::array kinds{
        Kind::Group, Kind::Box,        Kind::Sphere,    Kind::Cylinder,         Kind::Cone,  Kind::Torus,
        Kind::Plane, Kind::PointLight, Kind::SpotLight, Kind::DirectionalLight, Kind::Camera};
    return kinds;
}

std::string_view nameOf(Kind kind) {
    return kindTable[size_t(kind)].name;
}

std::optional<Kind> kindNamed(std::string_view name) {
    const auto* found = std::ranges::find(kindTable, name, &KindInfo::name);
    return found == kindTable.end() ? std::nullopt : std::optional(Kind(found - kindTable.begin()));
}

QString labelOf(Kind kind) {
    return Text::tr(kindTable[size_t(kind)].label);
}

} // namespace diorama
