// The pieces of JSON that several kinds of Edit are made of.
#pragma once

#include "core/edit/edits/Place.h"
#include "core/scene/NodeJson.h"

namespace diorama {

NodeRef readSharedNode(const Json& json);
/// The member `nodes`.
QList<NodeRef> readNodes(const Json& object);

void writeNodes(JsonWriter& out, const auto& nodes) {
    out.name("nodes").list(nodes, [&](const NodeRef& node) { writeNode(out, *node, Defaults::Omit); });
}

/// The member `keys`.
QList<Key> readKeys(const Json& object);
void writeKeys(JsonWriter& out, const QList<Key>& keys);

/// Refuses any member but a placement's own and `alsoNamed`.
Placement readPlacement(const Json& object, Rotations rotations, std::string_view alsoNamed = "key");
/// Leaves the object open.
void writePlacement(JsonWriter& out, const Placement& placement);

StepId readStep(const Json& json);
void writeStep(JsonWriter& out, StepId step);

Verb readVerb(const Json& json);

/// Bytes in base 64.
template <typename T>
T readPacked(const Json& base64, Result<T> (*unpack)(QByteArrayView)) {
    Result<T> unpacked = unpack(QByteArray::fromBase64(base64.toBytes()));
    if (!unpacked) {
        base64.fail(unpacked.error());
    }
    return std::move(*unpacked);
}

} // namespace diorama
