// Nodes and values as JSON: the same spelling in scene files, scripts and Edits on the wire.
#pragma once

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/scene/Node.h"

namespace diorama {

/// What people write may have a rotation of any length. What members exchange must be taken as it is, since
/// arithmetic could round differently in another build.
enum class Rotations { Normalize, Exact };

enum class Defaults { Write, Omit };

void writeKey(JsonWriter& out, Key key);
void writeValue(JsonWriter& out, const Value& value);
void writeNode(JsonWriter& out, const Node& node, Defaults defaults);

Key readKey(const Json& json);
Kind readKind(const Json& json);
Field readField(const Json& json);
Value readValue(const Json& json, Field field, Rotations rotations);

/// Sets every member of the object that `ignored` does not list. One that the node's kind lacks is an error.
void readFields(const Json& object, Node& node, Rotations rotations,
                std::initializer_list<std::string_view> ignored);
Node readNode(const Json& object, Rotations rotations);

} // namespace diorama
