// Where the files of imported models are on this machine, which no scene says. Any thread and any process may
// use these at the same time.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

/// A model's file, as a scene knows it.
struct SourceFile {
    QString name;
    /// Tells apart files that have one name.
    QString id;

    /// Its name is empty for a node that was not imported.
    static SourceFile of(const Node& node);
    bool operator==(const SourceFile&) const = default;
};

/// What scenes are to call the file at this full path: the same each time, on this machine. If that cannot be
/// stored, Reload will ask where the file is.
SourceFile sourceFileAt(const QString& path);

/// Empty if this machine has never been told.
QString rememberedPathOf(const SourceFile& file);
void rememberPath(const SourceFile& file, const QString& path);

/// The folder that the user has given for the missing textures of the model at this full path, or else empty.
QString rememberedTexturesOf(const QString& path);
void rememberTextures(const QString& path, const QString& folder);
/// The file in which that is kept, for whoever must notice a change. It may not exist.
QString fileOfRememberedTextures(const QString& path);

/// Keeps the path that `withoutPrivatePath` takes from a node of version 1, unless the file has been located
/// since. It is quick enough to call for every node.
void rememberPrivatePath(const Node& node);

} // namespace diorama
