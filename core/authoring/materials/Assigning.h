// Puts a material on shapes and models, and pictures into a material.
#pragma once

#include "core/authoring/Extent.h"
#include "core/edit/Edit.h"

namespace diorama {

/// What a node lays over its material.
inline constexpr std::array ownSurfaceFields{Field::Color,   Field::Metallic, Field::Roughness,
                                             Field::Opacity, Field::Emission, Field::Texture};

/// On all of each surface, or with `part` only where its own material has that name. What would hide the
/// material goes: the node's own surface values and, if it is for all of the node, the materials of its
/// parts. `noKey` takes the material off, and leaves the node's own values.
Batch assigningMaterial(const Scene& scene, const QList<Key>& surfaces, Key material,
                        const std::optional<QString>& part = {});

/// Those that have a part of that name. A model whose mesh is not at hand is taken to have it.
QList<Key> surfacesWithPart(const Scene& scene, QList<Key> surfaces, const QString& part,
                            const MeshLookup& meshes);

/// The Edit, in one step with the adding of those of the materials that the scene lacks.
Batch withAdded(Batch edit, const QList<NodeRef>& materials);

/// For any picture but the colour's, which `texturing` sets. The values that multiply a picture are set so
/// that a material's first picture there shows as it is.
Batch settingPicture(const Scene& scene, const QList<Key>& materials, Field field, const AssetName& picture);

} // namespace diorama
