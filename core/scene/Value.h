// What a field of a node can hold.
#pragma once

#include "core/base/Ids.h"
#include "core/scene/AssetName.h"
#include "core/scene/Key.h"
#include "core/scene/Properties.h"

#include <QList>
#include <QString>
#include <glm/ext/quaternion_float.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <memory>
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

/// Something that evaluation has worked out for a node of the shown scene. It is never stored.
struct Derived {
    std::shared_ptr<const void> data;
    /// Of all that it was worked out from.
    Digest digest{};

    bool operator==(const Derived& other) const { return digest == other.digest; }
};

/// Places on a terrain, as X and Z.
using Points = QList<glm::vec2>;

/// The double is a node's `order`. A Key is its `parent` or a reference, a choice is its name as text, and
/// Properties are any map.
using Value = std::variant<bool, float, Color, glm::vec3, glm::quat, QString, Key, double, FromMesh,
                           AssetName, MeshRef, Properties, int, glm::vec2, Derived, Points>;

/// For people, in their locale: `2, 1, 0`. A rotation shows as degrees.
QString displayText(const Value& value);

} // namespace diorama
