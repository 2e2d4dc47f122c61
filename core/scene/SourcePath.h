// A folder's name may give away a client or a person, so a scene holds no full path. An imported node has its
// file's name and an id, and only the importer's machine knows the path: see core/store/SourcePaths.h.
#pragma once

#include "core/scene/Node.h"

namespace diorama {

/// Migrates a node of version 1, whose `source` was a full path, to the file's name and an id. The result is
/// the same on every machine, and any other node is returned as it is.
Node withoutPrivatePath(Node node);

/// Some programs name a part, a mesh or a material by the full path of a file. Such a name is cut down to the
/// file's name, and any other is returned as it is.
QString nameWithoutFolders(const QString& name);

} // namespace diorama
