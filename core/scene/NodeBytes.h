// A node in the binary layout of snapshots and journals. Equal nodes give equal bytes.
#pragma once

#include "core/base/Bytes.h"
#include "core/base/Ids.h"
#include "core/scene/Node.h"

namespace diorama {

void writeNode(ByteWriter& out, const Node& node);
Node readNode(ByteReader& in);

/// Just the fields in which a node differs from another version of it, which has the same kind.
void writeNodeDelta(ByteWriter& out, const Node& base, const Node& node);
Node readNodeDelta(ByteReader& in, Node base);

void writeAssetName(ByteWriter& out, const AssetName& name);
AssetName readAssetName(ByteReader& in);

/// Of a node's bytes.
struct NodeSummary {
    Digest digest{};
    qsizetype bytes = 0;
};

NodeSummary summaryOf(const Node& node);

} // namespace diorama
