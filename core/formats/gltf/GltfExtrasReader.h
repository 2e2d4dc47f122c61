// Reads a node's `extras` as its properties. The game data of an export of ours is not the user's, so it
// becomes no property: collision is set again, and a reference, whose id would go stale, becomes a name.
#pragma once

#include "core/formats/gltf/GltfFile.h"

namespace diorama {

class GltfExtrasReader {
public:
    explicit GltfExtrasReader(GltfFile& file);

    void read(GltfValue extras, Node& node) const;

private:
    QByteArray withoutGameData(GltfValue extras) const;

    PackageBuilder& m_builder;
    /// The JSON of each node's name, by the JSON of a reference to it.
    QHash<QByteArray, QByteArray> m_names;
};

} // namespace diorama
