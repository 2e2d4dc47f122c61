// Reads meshes from this machine's store for a script's commands, and keeps the latest for the next line.
#pragma once

#include "core/authoring/Extent.h"

#include <QCache>

namespace diorama {

class StoredMeshes {
public:
    /// It blocks while it reads. This must outlive it.
    MeshLookup lookup() { return std::bind_front(&StoredMeshes::find, this); }

private:
    static constexpr qsizetype maxKeptBytes = qsizetype{256} << 20;

    std::shared_ptr<const Mesh> find(const AssetName& name);

    QCache<AssetName, std::shared_ptr<const Mesh>> m_kept{maxKeptBytes};
};

} // namespace diorama
