// Adds materials to a glTF file, and each picture once.
#pragma once

#include "core/formats/Package.h"
#include "core/formats/gltf/GltfDocument.h"

namespace diorama {

class GltfMaterialWriter {
public:
    GltfMaterialWriter(GltfDocument& document, Package& package) : m_document(document), m_package(package) {}

    int add(const Material& material);

private:
    /// -1 if the picture is missing.
    int viewOf(const AssetName& picture);
    int imageOf(const Texture& texture);
    int textureOf(const Texture& texture);
    /// False, with nothing written, if the picture is missing. Otherwise the object is left open.
    bool beginTexture(JsonWriter& out, std::string_view name, const Texture& texture);
    void writeSlot(JsonWriter& out, std::string_view name, const Material& material, Slot slot);
    void writeCarriedMembers(JsonWriter& out, const Material& material, const QString& extension);
    void writeExtensions(JsonWriter& out, const Material& material, float emissiveStrength);

    GltfDocument& m_document;
    Package& m_package;
    QHash<AssetName, int> m_views{{AssetName(), -1}};
    QSet<AssetName> m_jpegs;
};

} // namespace diorama
