#include "core/authoring/materials/Assigning.h"

#include "core/evaluate/prefabs/Parts.h"
#include "core/geometry/solids/Face.h"
#include "core/scene/References.h"

namespace diorama {
namespace {

/// The history names a batch of batches after the first, where unlike Sets would be just a "change".
Batch namedAfter(Set first, Batch rest) {
    return {{Batch{{std::move(first)}}, std::move(rest)}};
}

/// Only where the field is set, so that a part of an instance gets no needless override. Its colour is the
/// exception, or one that the prefab gets later would cover the material.
void addReset(Batch& batch, const Scene& scene, QList<Key> keys, Field field) {
    keys.removeIf([&](Key key) {
        const Node* node = scene.find(key);
        return !node || !(node->has(field) || (field == Field::Color && isPart(*node)));
    });
    if (!keys.isEmpty()) {
        // This stands for the default on a shape too.
        batch.edits.append(Set{keys, field, defaultOf(Kind::Mesh, field)});
    }
}

} // namespace

Batch assigningMaterial(const Scene& scene, const QList<Key>& surfaces, Key material,
                        const std::optional<QString>& part) {
    Batch clearing;
    if (!part) {
        addReset(clearing, scene, surfaces, Field::Materials);
    }
    for (Field field : ownSurfaceFields) {
        addReset(clearing, scene, material == noKey ? QList<Key>() : surfaces, field);
    }
    return namedAfter(part ? Set{surfaces, Field::Materials, materialsEntry(*part, material), part}
                           : Set{surfaces, Field::Material, material},
                      clearing);
}

QList<Key> surfacesWithPart(const Scene& scene, QList<Key> surfaces, const QString& part,
                            const MeshLookup& meshes) {
    surfaces.removeIf([&](Key key) {
        const Node& node = *scene.find(key);
        if (isShape(node.kind)) {
            const QList<Face> faces = facesOf(node.kind) << Face::Cut;
            return !node.get<Properties>(Field::Materials).jsonOf(part) &&
                   std::ranges::none_of(faces, [&](Face face) { return nameOf(face) == part; });
        }
        const auto mesh = meshOf(node, meshes);
        return mesh && !node.get<Properties>(Field::Materials).jsonOf(part) &&
               std::ranges::none_of(mesh->parts,
                                    [&](const MeshPart& each) { return each.material.name == part; });
    });
    return surfaces;
}

Batch withAdded(Batch edit, const QList<NodeRef>& materials) {
    edit.edits.append(Batch{{AddResources{materials}}});
    return edit;
}

Batch settingPicture(const Scene& scene, const QList<Key>& materials, Field field, const AssetName& picture) {
    Batch factors;
    for (Key key : materials) {
        const Node* material = scene.find(key, Kind::Material);
        if (!material || material->has(field)) {
            continue;
        }
        if (field == Field::MetallicRoughnessTexture) {
            factors.edits += {Set{{key}, Field::Metallic, 1.0F}, Set{{key}, Field::Roughness, 1.0F}};
        } else if (field == Field::EmissionTexture && !material->has(Field::Emission)) {
            factors.edits.append(Set{{key}, Field::Emission, 1.0F});
        }
    }
    return namedAfter({materials, field, picture}, factors);
}

} // namespace diorama
