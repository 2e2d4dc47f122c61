// Makes materials: a plain one, a copy, or one from how objects look.
#pragma once

#include "core/authoring/Extent.h"
#include "core/edit/Edit.h"

namespace diorama {

/// That Make Material makes in one step.
inline constexpr qsizetype maxMaterialsFromLooks = 256;

struct MadeMaterials {
    Batch edit;
    /// At least one.
    QList<Key> keys;
};

/// The same on every machine, so that two people who make the same material get one. Its `key` is ignored.
Key keyFromContent(Node material);

NodeRef newMaterial(const Scene& scene, Key key);
/// It is not tied to the library file that the original may have come from.
NodeRef copyOfMaterial(const Scene& scene, Node original, Key key);

/// Makes a material of each different look that the surfaces have, and assigns it. Nothing changes visibly.
Result<MadeMaterials> makingFromLooks(const Scene& scene, const QList<Key>& surfaces,
                                      const MeshLookup& meshes, KeySource& freshKeys,
                                      const std::optional<QString>& name = {});

/// As `assigningMaterial`. But where that is for one face of a shape, and would take the shape's own colour
/// or the like from its other faces, those get a material that is made from their look.
Batch assigningAndKeepingFaces(const Scene& scene, const QList<Key>& surfaces, Key material,
                               const std::optional<QString>& part, KeySource& freshKeys);

/// Turns the own material of that name, which one of the surfaces has, into a shared one. Every part and
/// every copy of the same model that still shows it gets that, also in prefabs. Nothing changes visibly.
Result<MadeMaterials> sharingOwnMaterial(const Scene& stored, const Scene& shown, const QList<Key>& surfaces,
                                         const QString& name, const MeshLookup& meshes);

} // namespace diorama
