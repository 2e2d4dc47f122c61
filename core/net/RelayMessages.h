// The little that a relay and its clients say to each other. A room's own messages are binary; these are
// text.
#pragma once

namespace diorama::relayWords {

/// A request header. The relay sends its value to the room, after `willPrefix`, when that socket closes.
inline constexpr char willHeader[] = "Diorama-Will";
inline constexpr char willPrefix[] = "will ";
/// To a socket that finds its room empty.
inline constexpr char first[] = "first";

// Why the relay closes a socket. Clients put these into their user's language.
inline constexpr char stopping[] = "stopping";
inline constexpr char roomFull[] = "room-full";
inline constexpr char relayFull[] = "relay-full";

} // namespace diorama::relayWords
