// Reads a glTF file's materials, and each picture that one of them uses, once.
#pragma once

#include "core/formats/gltf/GltfFile.h"

namespace diorama {

class GltfMaterials {
public:
    struct Read {
        Material material;
        /// The number of the TEXCOORD attribute that is to be the part's second. 0 if no texture needs one.
        int secondUvSet = 0;
        /// The transform of a texture on the first set that could not be had. If the material is left with no
        /// other, the coordinates need it, or a texture that is chosen later would not fit a quantised model.
        std::optional<glm::mat3> lostTransform;
    };

    explicit GltfMaterials(GltfFile& file) : m_file(file), m_builder(file.builder()) {}

    Read read(int index);

private:
    /// With a null picture if there is none, or it cannot be had.
    Texture readTexture(GltfValue info, Read& read);
    void readSpecularGlossiness(GltfValue extension, Read& read);
    void carryExtensions(GltfValue source, Read& read);
    /// The first image of the texture that can be read, or -1.
    int imageOf(GltfValue texture);
    AssetName picture(int image);

    GltfFile& m_file;
    PackageBuilder& m_builder;
    QHash<int, AssetName> m_pictures;
    QHash<int, Read> m_materials;
};

} // namespace diorama
