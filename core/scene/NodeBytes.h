// A node in the binary layout of snapshots and journals. Equal nodes give equal bytes.
#pragma once

#include "core/base/Bytes.h"
#include "core/base/Ids.h"
#include "core/scene/Node.h"

namespace diorama {

void writeNode(ByteWriter& out, const Node& node);
Node readNode(ByteReader& in);

void writeAssetName(ByteWriter& out, const AssetName& name);
AssetName readAssetName(ByteReader& in);

Digest digestOf(const Node& node);

} // namespace diorama
