// A mesh or a picture is a blob that never changes, named by its hash. The Model holds only the name.
#pragma once

#include <QHashFunctions>
#include <QString>
#include <glm/vec3.hpp>

#include <array>
#include <optional>

namespace diorama {

inline constexpr qint64 maxAssetBytes = qint64{1} << 30;

struct AssetName {
    /// BLAKE2b with a 192-bit digest, as `b2sum -l 192` gives. All zeros is no asset.
    std::array<quint64, 3> words{};

    static AssetName of(QByteArrayView blob);
    /// Reads 48 hexadecimal digits.
    static std::optional<AssetName> parse(QStringView text);
    QString toString() const;

    bool isNull() const { return *this == AssetName(); }
    auto operator<=>(const AssetName&) const = default;
};

inline size_t qHash(const AssetName& name, size_t seed = 0) {
    return ::qHash(name.words[0], seed);
}

/// The box travels with the name, so a node takes up its room before its mesh has come.
struct MeshRef {
    AssetName name;
    glm::vec3 min{-0.5};
    glm::vec3 max{0.5};

    bool operator==(const MeshRef&) const = default;
};

} // namespace diorama
