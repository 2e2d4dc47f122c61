// Reads an FBX's materials: Lambert and Phong, and the physically based ones of Maya and 3ds Max.
#pragma once

#include "core/formats/MaterialMaps.h"
#include "core/formats/fbx/FbxDocument.h"

namespace diorama {

class FbxMaterials {
public:
    FbxMaterials(const FbxDocument& document, PackageBuilder& builder);

    /// Either may be null. Version 6 gives the colour texture to the faces, and not to their material.
    const MappedMaterial& read(const FbxObject* material, const FbxObject* facesTexture);

private:
    MaterialMaps mapsOf(const FbxObject& material);
    MaterialMap mapOf(const FbxObject& texture);
    QByteArray pictureOf(const FbxObject& texture);

    const FbxDocument& m_document;
    PackageBuilder& m_builder;
    MapCombiner m_combiner;
    /// A picture is embedded once, even if several objects name its file.
    QHash<QString, const FbxRecord*> m_embedded;
    /// By their embedded bytes, or else by the names of their files.
    std::map<std::pair<const FbxRecord*, QString>, QByteArray> m_pictures;
    std::map<std::pair<const FbxObject*, const FbxObject*>, MappedMaterial> m_materials;
};

} // namespace diorama
