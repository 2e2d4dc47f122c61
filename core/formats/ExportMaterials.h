// The materials of an export, with names that tell them apart.
//
// A material node goes out under its name. Where a node's own colour or the like lies over it, that is
// another material to the file, and takes a number, as a namesake does: `Brick 2`. The models' own materials
// keep their names, unless a material node has that name.
#pragma once

#include "core/evaluate/NodeMaterial.h"
#include "core/formats/Package.h"

namespace diorama {

class ExportMaterials {
public:
    explicit ExportMaterials(Package& package);

    /// For a part of a node that is shown.
    ResolvedMaterial resolve(const Node& node, const StoredPart& part) const;

private:
    const Scene& m_scene;
    /// By all that a material holds, and the key of its node.
    QHash<QByteArray, QString> m_names;
};

} // namespace diorama
