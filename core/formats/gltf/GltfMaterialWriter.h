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
    int imageOf(const AssetName& picture);
    int textureOf(const Texture& texture, int image);
    void writeSlot(JsonWriter& out, std::string_view name, const Material& material, Slot slot);

    GltfDocument& m_document;
    Package& m_package;
    QHash<AssetName, int> m_images{{AssetName(), -1}};
};

} // namespace diorama
