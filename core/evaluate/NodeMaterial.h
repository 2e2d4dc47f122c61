// How one part of a shape or a model looks, once the material that it names is taken into account.
//
// Three layers make that up, each over the one before:
//  1. The part's own material, which is in its mesh.
//  2. A material node: the one that the node's `materials` gives for the name of the part's own material, or
//     else its `material`. A reference that dangles counts as unset. The material node takes the place of
//     all of the part's own, unless it was made from that: see `materialNodeFrom`.
//  3. The node's own colour, texture and so on, where they are not at their defaults.
#pragma once

#include "core/geometry/Material.h"
#include "core/scene/Scene.h"

namespace diorama {

struct ResolvedMaterial {
    Material material;
    /// Of the material node, if there is one.
    Key key = noKey;
    /// Whether that was made from the part's own material.
    bool isFromPart = false;
    /// The first set of texture coordinates is then not the mesh's: see core/geometry/MetreTiling.h. Never
    /// true without a picture.
    bool isTiledByMetre = false;
    /// The material node's repeats, offset and rotation. It acts on the first set of texture coordinates,
    /// before each Texture's own transform.
    glm::mat3 uvTransform{1};

    /// From the coordinates that a texture uses to the place in its picture.
    glm::mat3 toPicture(const Texture& texture) const {
        return texture.usesSecondUvs ? texture.matrix() : texture.matrix() * uvTransform;
    }
};

/// The material node that the part with that name has, or null.
const Node* materialNodeOf(const Scene& scene, const Node& node, const QString& partName);

/// `own` is the material of one of the parts of the node's mesh.
ResolvedMaterial resolveMaterial(const Scene& scene, const Node& node, const Material& own);
/// A material node as it looks on a plain shape.
ResolvedMaterial resolveMaterial(const Node& material);

/// A material node, with no key yet, that leaves a part with this material looking as it does. What fields
/// cannot say stays with the part: each picture's wrapping, transform and set of coordinates, and what is
/// carried for glTF. The node notes the material's name in `sourceExtras`, and so gets those from any part
/// whose own material has that name.
Node materialNodeFrom(const Material& own);

} // namespace diorama
