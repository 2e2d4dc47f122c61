// Reads a glTF file's materials, and each picture that one of them uses, once.
#pragma once

#include "core/formats/gltf/GltfFile.h"

namespace diorama {

class GltfMaterials {
public:
    struct Read {
        Material material;
        /// The number of the TEXCOORD attribute that is to be the part's second.
        int secondUvSet = 1;
    };

    GltfMaterials(const tinygltf::Model& model, PackageBuilder& builder)
        : m_model(model), m_builder(builder) {}

    Read read(int index);

private:
    template <typename Info>
    void readTexture(const Info& info, Slot slot, Read& read);
    void readSpecularGlossiness(const tinygltf::Value& extension, Read& read);
    AssetName picture(int image);

    const tinygltf::Model& m_model;
    PackageBuilder& m_builder;
    QHash<int, AssetName> m_pictures;
};

} // namespace diorama
