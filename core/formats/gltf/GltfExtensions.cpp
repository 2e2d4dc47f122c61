#include "core/formats/gltf/GltfExtensions.h"

#include "core/formats/gltf/GltfFile.h"

#include <set>

namespace diorama {
namespace {

using ExtensionNames = std::set<std::string_view>;

bool isShownExtension(std::string_view name) {
    static const ExtensionNames shown{
        "EXT_mesh_gpu_instancing",    "EXT_meshopt_compression", "EXT_texture_webp",
        "KHR_draco_mesh_compression", "KHR_lights_punctual",     "KHR_materials_emissive_strength",
        "KHR_materials_unlit",        "KHR_mesh_quantization",   "KHR_meshopt_compression",
        "KHR_node_visibility",        "KHR_texture_transform",   transmissionExtension};
    return shown.contains(name);
}

ExtensionNames extensionsOfMaterials(GltfValue root) {
    ExtensionNames names;
    for (const GltfValue& material : root["materials"].items()) {
        for (const GltfValue& extension : material["extensions"].members()) {
            names.insert(extension.name());
        }
    }
    return names;
}

void nameExtensions(GltfFile& file) {
    const ExtensionNames ofMaterials = extensionsOfMaterials(file.root());
    ExtensionNames names = ofMaterials;
    for (const char* list : {"extensionsRequired", "extensionsUsed"}) {
        for (const GltfValue& name : file.root()[list].items()) {
            names.insert(name.view());
        }
    }
    QStringList carried;
    for (std::string_view name : names) {
        if (isShownExtension(name) || name.empty()) {
            continue;
        }
        if (isCarriedExtension(name) && ofMaterials.contains(name)) {
            carried.append(toQString(name));
        } else {
            file.builder().leaveOut(toQString(name));
        }
    }
    if (!carried.isEmpty()) {
        file.builder().notice(Text::tr("not shown, but kept for glTF exports: %1").arg(carried.join(", ")));
    }
}

bool anyHasExtras(GltfValue list) {
    return std::ranges::any_of(list.items(), [](const GltfValue& item) { return bool(item["extras"]); });
}

} // namespace

bool isCarriedExtension(std::string_view name) {
    static const ExtensionNames carried{
        "KHR_materials_anisotropy", "KHR_materials_clearcoat", "KHR_materials_diffuse_transmission",
        "KHR_materials_dispersion", "KHR_materials_ior",       "KHR_materials_iridescence",
        "KHR_materials_sheen",      "KHR_materials_specular",  "KHR_materials_volume",
        transmissionExtension};
    return carried.contains(name);
}

void nameWhatIsNotShown(GltfFile& file) {
    const GltfValue root = file.root();
    PackageBuilder& builder = file.builder();
    if (root["animations"].size() > 0) {
        builder.leaveOut(Text::tr("animation"));
    }
    if (root["skins"].size() > 0) {
        builder.leaveOut(Text::tr("skins"));
    }
    if (root["scenes"].size() > 1) {
        builder.leaveOut(Text::tr("scenes other than the default one"));
    }
    if (anyHasExtras(root["bufferViews"]) || anyHasExtras(root["buffers"])) {
        builder.leaveOut(Text::tr("the extras of buffers"));
    }
    nameExtensions(file);
}

} // namespace diorama
