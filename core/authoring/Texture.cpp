#include "core/authoring/Texture.h"

#include "core/scene/Hierarchy.h"

namespace diorama {

QList<Key> surfacesUnder(const Scene& scene, const QList<Key>& keys) {
    QList<Key> surfaces = withDescendants(scene, keys);
    surfaces.removeIf([&](Key key) { return !hasSurface(scene.find(key)->kind); });
    return surfaces;
}

Edit texturing(const Scene& scene, const QList<Key>& keys, const AssetName& picture) {
    // The colour multiplies the picture, which people expect to see as it is. A tint of an earlier one stays.
    QList<Key> whitened = keys;
    whitened.removeIf([&](Key key) {
        return !scene.contains(key) || !scene.find(key)->get<AssetName>(Field::Texture).isNull();
    });
    // The history names a batch of batches after the first, where two unlike Sets would be just a "change".
    const Edit texture = Batch{{Set{keys, Field::Texture, picture}}};
    const Edit color = Batch{{Set{whitened, Field::Color, Color::fromRgb(0xffffff)}}};
    return Batch{{texture, color}};
}

} // namespace diorama
