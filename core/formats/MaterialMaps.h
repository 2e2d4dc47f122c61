// MTL, FBX and DAE give a material a picture, or *map*, for each of its values. This fits them into our five
// slots.
#pragma once

#include "core/formats/CombinedTextures.h"
#include "core/formats/PackageBuilder.h"

namespace diorama {

struct MaterialMap {
    /// As PackageBuilder gives it. Empty if there is no map, or if its picture is missing.
    QByteArray picture;
    Texture placement;
    /// What the file calls the set of texture coordinates that it uses.
    QString uvSet;
    /// For a map of glossiness in place of roughness, or of transparency in place of opacity.
    bool isInverted = false;

    /// Where the file says which one to use.
    std::optional<TextureChannel> channel;
    /// Whether the file names a picture, though that may be missing.
    bool isNamed = false;

    explicit operator bool() const { return !picture.isEmpty(); }
    /// Readers load each picture once, so its address stands for its bytes, which may be many.
    bool operator==(const MaterialMap& other) const {
        return picture.constData() == other.picture.constData() && placement == other.placement &&
               isInverted == other.isInverted && channel == other.channel;
    }
};

struct MaterialMaps {
    MaterialMap color;
    /// Its alpha if it has one, and otherwise its brightness.
    MaterialMap opacity;
    MaterialMap normal;
    /// It may hold normals or heights, and only its picture can tell.
    MaterialMap bump;
    MaterialMap metallic;
    MaterialMap roughness;
    MaterialMap emission;
    MaterialMap occlusion;
};

struct MappedMaterial {
    Material material;
    std::array<QString, allSlots.size()> uvSets;

    /// A mesh keeps two sets of texture coordinates: its first two, unless the textures use others. This
    /// gives their places, and sets `usesSecondUvs`. `placeOf` gives the place of a named set among the
    /// mesh's own.
    std::array<size_t, 2> chooseUvSets(const std::function<size_t(const QString&)>& placeOf,
                                       PackageBuilder& builder);
};

/// From how the file moves coordinates that run up the picture: it scales, turns anticlockwise, and shifts.
Texture placementFromUvTransform(glm::dvec2 scale, double radians, glm::dvec2 shift);

/// The roughness whose highlight is as wide as Phong's with this exponent.
float roughnessOfPhong(double exponent);

/// It makes each picture once, however many materials share its maps.
class MapCombiner {
public:
    explicit MapCombiner(PackageBuilder& builder) : m_builder(builder) {}

    /// A map takes the place of the material's own value.
    MappedMaterial withMaps(const Material& material, const MaterialMaps& maps);

private:
    struct Made {
        Slot slot;
        MaterialMap first;
        MaterialMap second;
        Texture texture;
        AlphaMode alphaMode = AlphaMode::Opaque;
    };

    Made madeOnce(Slot slot, const MaterialMap& first, const MaterialMap& second);
    void makeWithOpacity(Made& made);
    Texture metallicRoughness(const MaterialMap& metallic, const MaterialMap& roughness);
    PlacedPixels pixelsOf(const MaterialMap& map);
    Texture store(const QByteArray& picture, Texture placement);

    PackageBuilder& m_builder;
    std::vector<Made> m_made;
};

} // namespace diorama
