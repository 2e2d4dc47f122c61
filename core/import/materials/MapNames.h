// What the name of a picture says about it: `Bricks076_2K-JPG_NormalDX.jpg` is a normal map of `Bricks076`.
#pragma once

#include <QList>
#include <QString>

namespace diorama {

/// What a picture of a material holds. Packed ones are named by their red, green, blue and alpha channels.
enum class MapRole : quint8 {
    Color,
    Opacity,
    Emission,
    NormalOpenGl,
    /// Its name does not say which way green points.
    Normal,
    /// The same, but it is named as Unreal's are, which follow DirectX.
    NormalOfUnreal,
    NormalDirectX,
    Roughness,
    Gloss,
    Metallic,
    Occlusion,
    OcclusionRoughnessMetallic,
    OcclusionRoughnessHeight,
    /// As glTF has it, in green and blue.
    MetallicRoughness,
    RoughnessMetallicOcclusion,
    MetallicRoughnessOcclusion,
    /// Unity's, in red and alpha.
    MetallicSmoothness,
    /// The "mask map" of Unity's HDRP.
    MetallicOcclusionDetailSmoothness,
    Height,
    Preview,
    /// Specular, cavity and others that a material has no place for.
    Other,
    /// It has no suffix that is known.
    Unnamed,
};

/// One way to read a name.
struct MapName {
    /// The material's name, without the suffix, the resolution and the format. It may be empty.
    QString stem;
    MapRole role = MapRole::Unnamed;
    /// The suffix may as well be part of a name, as in `wall_b` or `rusty_metal`.
    bool isDoubtful = false;
};

/// `name` has no extension. The longest suffix comes first, and the reading with none last.
/// `rusty_metal_roughness` has three, and only the names beside it can tell which is meant.
QList<MapName> readingsOf(const QString& name);

/// Without the words that tell copies of one picture apart, such as `2K`, `JPG` and `LOD0`.
QString withoutVariant(const QString& name);
/// In pixels, from `2K` or `2048`. Zero if the name gives none.
int resolutionIn(const QString& name);

} // namespace diorama
