// Makes materials of loose pictures. They are decoded in a child process, and this blocks until that ends.
#pragma once

#include "core/edit/Edit.h"
#include "core/import/Conversion.h"

namespace diorama {

struct ImportedMaterials {
    /// At least one. Their pictures are in this machine's store. Each key follows from the material's name
    /// and pictures, so importing them twice gives one material.
    QList<NodeRef> materials;
    QStringList notices;
};

/// The paths are of pictures, or of folders that hold them.
Result<ImportedMaterials> importMaterials(const QStringList& paths, const ConversionWatch& watch = {});

/// Adds those that the scene lacks, and puts the first on the surfaces. They tile by the metre, except one
/// that goes on a model, since its pictures were most likely painted for that.
Edit addingImported(const Scene& scene, const QList<NodeRef>& materials, const QList<Key>& surfaces = {},
                    const std::optional<QString>& part = {});

} // namespace diorama
