#include "ui/workspace/DraftExtent.h"

#include "ui/workspace/Workspace.h"

namespace diorama {

MeshLookup meshesOf(const Workspace& workspace) {
    return [&assets = workspace.assets()](const AssetName& name) { return assets.mesh(name); };
}

Bounds extentOf(const Workspace& workspace, const QList<Key>& keys) {
    return extentOf(workspace.shown(), keys, meshesOf(workspace));
}

} // namespace diorama
