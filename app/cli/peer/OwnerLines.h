// A script's lines for a room with owners, and what it is told of the rules. See docs/scripting.md.
#pragma once

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/session/Session.h"

namespace diorama {

/// An owner's line waits for the lines before it, since it names people and rules as they are then. The lines
/// after it wait for it, so that none of them goes out under a secret that it ends.
struct OwnerLine {
    std::function<Result<Edit>(Session&)> make;
};

/// Nothing for any other line.
std::optional<OwnerLine> readOwnerLine(const Json& line);

/// These write members of an object, and none in a room of equals.
void writeRole(JsonWriter& out, const Session& session, const PublicKey& key);
void writeRules(JsonWriter& out, const Session& session);

} // namespace diorama
