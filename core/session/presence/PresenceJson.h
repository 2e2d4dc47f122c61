// The bodies of `presence`, `patch`, `nav` and `cmd`. See docs/protocol.md, "Beside the turns".
#pragma once

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/session/presence/Board.h"

namespace diorama {

/// Writes the members in which `now` differs from `before`.
void writePresence(JsonWriter& out, const Presence& before, const Presence& now);
/// Takes the members that are there, and keeps the rest.
Presence readPresence(const Json& body, Presence presence);

void writeMotion(JsonWriter& out, const Motion& motion);
Motion readMotion(const Json& object);

void writeBoardEntry(JsonWriter& out, const BoardEntry& entry);
BoardEntry readBoardEntry(const Json& json);

/// These write and read the members of an object, and are what scripts see too.
void writeCameraPose(JsonWriter& out, const CameraPose& cameraPose);
CameraPose readCameraPose(const Json& object);
void writeNav(JsonWriter& out, const Nav& nav);
Nav readNav(const Json& object);
void writeCommand(JsonWriter& out, const Command& command);
Command readCommand(const Json& object);

} // namespace diorama
