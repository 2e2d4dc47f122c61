// The Reload command around its merge: which files it reads, where they are, and the one Edit for them all.
#pragma once

#include "core/edit/Model.h"
#include "core/import/ImportPlacement.h"

namespace diorama {

/// Of the nodes and all under them. If `keys` is empty, of the whole scene.
QList<Origin> originsToReload(const Scene& scene, const QList<Key>& keys);

/// Where this machine remembers the file, or else the first of the folders that has one of its name. Empty if
/// it is nowhere.
QString findModelFile(const Scene& scene, const SourceFile& file, const QStringList& folders);

struct NewVersion {
    Origin origin;
    const ImportedFile* model;
};

/// Updates every copy of each model, at the scale at which it came in, and remembers on this machine where
/// its file was found.
Result<Amend> reloadAll(const Model& draft, const QList<NewVersion>& versions, KeySource& freshKeys);

} // namespace diorama
