// What an imported node remembers: its file, which part of it it is, and the values that the file gave it.
#pragma once

#include "core/import/FileFormats.h"
#include "core/scene/Scene.h"
#include "core/store/SourcePaths.h"

namespace diorama {

/// Which file a node came from, and how that was read.
struct Origin {
    SourceFile file;
    SourceSpace space;

    /// Its file's name is empty for a node that was not imported.
    static Origin of(const Node& node);
    bool operator==(const Origin&) const = default;
};

bool isModelRoot(const Node& node);

/// Such as `Door#2`, for the second part of that name in the file. Empty for a model's root.
QString partIdOf(const Node& node);
QString nameInPartId(const QString& id);

/// The nodes under `top` that came with it, parents first.
QList<const Node*> ownPartsOf(const Scene& scene, const Node& top);

/// Deletes the parts, given parents first. One that holds something else becomes a plain group instead.
void retireParts(Scene& scene, QList<Key> parts);

/// A node as its file had it when it was last read, which tells a person's changes from the file's.
struct SourceBase {
    /// Its key, parent and order are not the file's.
    Node node;
    QString parentId;

    /// Nothing for a node that version 1 imported.
    static std::optional<SourceBase> of(const Node& node);
    /// For the field `sourceBase`. It has no properties if they do not fit.
    Properties toValue() const;
};

/// What version 1 remembered of a part's transform.
QString poseMarkOf(const Transform& transform);

} // namespace diorama
