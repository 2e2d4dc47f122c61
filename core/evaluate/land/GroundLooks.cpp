#include "core/evaluate/land/GroundLooks.h"

namespace diorama {

std::array<ResolvedMaterial, groundLayerCount> looksOfLayers(const Scene& scene, const Node& terrain,
                                                             const Ground& ground) {
    const Material plain{.metresPerUv = 1};
    const bool hasMaterial = materialNodeOf(scene, terrain, {}) != nullptr;
    std::array<ResolvedMaterial, groundLayerCount> looks;
    // Earth does not shine, and a terrain has no field to say so.
    looks.fill(resolveMaterial(scene, hasMaterial ? terrain : terrain.with(Field::Roughness, 1.0F), plain));
    for (size_t layer = 1; layer < groundLayerCount; ++layer) {
        if (const Key material = ground.materials[layer]; scene.find(material, Kind::Material)) {
            looks[layer] =
                resolveMaterial(scene, Node{.kind = Kind::Terrain}.with(Field::Material, material), plain);
        }
    }
    return looks;
}

} // namespace diorama
