// Puts imported models into a scene. Each of their nodes remembers its file, and which part of it it is.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"
#include "core/geometry/Bounds.h"
#include "core/import/Conversion.h"
#include "core/import/ImportOrigin.h"

namespace diorama {

/// The file's nodes under one that is named after it and is free to be placed, marked with their source. What
/// comes from a scene file keeps the sources that it has.
Scene asOneModel(const Scene& read, const ImportSource& source);

/// Whether it is the library file of a material, whose one object only shows that and is not imported.
bool isMaterialFile(const ImportedFile& file);

/// Copies of the nodes under the model's root, parents first, to go under `root`.
QList<NodeRef> partsUnder(const ImportedFile& model, Key root, KeySource& freshKeys);

struct PlacedImport {
    const ImportedFile* model;
    /// The model's root, with whatever place and fields it is to have.
    Node root;
};

/// Moves the roots apart, and returns the room that the models then take up.
Bounds layOutInRows(QList<PlacedImport>& landings);

/// One step for all of them. Each root gets a fresh key, a place among its siblings and a name of its own.
/// The resources that the scene lacks come along.
Edit importing(const Evaluator& draft, QList<PlacedImport> landings, KeySource& freshKeys);

} // namespace diorama
