// What a field of a node can hold.
#pragma once

#include "core/scene/AssetName.h"
#include "core/scene/Key.h"
#include "core/scene/Properties.h"

#include <QString>
#include <glm/ext/quaternion_float.hpp>
#include <glm/vec3.hpp>

#include <optional>
#include <variant>

namespace diorama {

/// In sRGB, as people type it.
struct Color {
    quint8 red = 0;
    quint8 green = 0;
    quint8 blue = 0;

    static constexpr Color fromRgb(quint32 rgb) { return {quint8(rgb >> 16), quint8(rgb >> 8), quint8(rgb)}; }
    constexpr quint32 rgb() const { return quint32(red << 16 | green << 8 | blue); }

    /// Reads `#cc8844` or `#c84`, in either case.
    static std::optional<Color> parse(QStringView text);
    QString toString() const;

    bool operator==(const Color&) const = default;
};

/// What a mesh node has for a colour, metallic or roughness that it does not override; null in JSON. Setting
/// it on another kind of node brings back the default.
struct FromMesh {
    bool operator==(const FromMesh&) const = default;
};

/// The double is a node's `order`, and the Key its `parent`.
using Value = std::variant<bool, float, Color, glm::vec3, glm::quat, QString, Key, double, FromMesh,
                           AssetName, MeshRef, Properties>;

/// For people, in their locale: `2, 1, 0`. A rotation shows as degrees.
QString displayText(const Value& value);

} // namespace diorama
