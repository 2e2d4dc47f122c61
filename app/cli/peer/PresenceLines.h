// A script's lines and events for what travels beside the turns. See docs/scripting.md.
#pragma once

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/session/Session.h"

namespace diorama {

/// What a `send` line does, once the lines before it are settled.
using Sending = std::function<Result<>(Session&)>;

Sending readSending(const Json& line);

/// Writes the members of an object.
void writeOtherPeer(JsonWriter& out, const PeerPresence& otherPeer);

} // namespace diorama
