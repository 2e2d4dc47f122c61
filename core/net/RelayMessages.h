// The little that a relay and its clients say to each other. A room's own messages are binary; these are
// text.
#pragma once

#include <QByteArrayView>

namespace diorama::relayWords {

/// A request header. The relay sends its value to the room, after `willPrefix`, when that socket closes.
inline constexpr char willHeader[] = "Diorama-Will";
inline constexpr char willPrefix[] = "will ";
/// To a socket that finds its room empty.
inline constexpr char first[] = "first";
/// To each socket, from a relay that runs inside a member of the room, and so ends when that member leaves.
inline constexpr char hosted[] = "hosted";

/// A binary message that begins with this mark and a will of this length is only for the socket with that
/// will. The relay passes it on whole, so its reader can tell as well when a plain server has sent it to all.
inline constexpr QByteArrayView addressMark = "\xff"
                                              "dto";
inline constexpr qsizetype addresseeBytes = 16;
/// In place of a will, for a message to all that happens to begin with the mark.
inline constexpr QByteArrayView allAddressees = "****************";

/// Empty if the message has no address.
inline QByteArrayView addresseeOf(QByteArrayView message) {
    const bool hasAddress =
        message.startsWith(addressMark) && message.size() >= addressMark.size() + addresseeBytes;
    return hasAddress ? message.sliced(addressMark.size(), addresseeBytes) : QByteArrayView();
}

/// Whether a socket with that will should get it. One with no will may have lost it to a proxy.
inline bool isFor(QByteArrayView addressee, QByteArrayView will) {
    return addressee.isEmpty() || addressee == will || will.isEmpty() || addressee == allAddressees;
}

// Why the relay closes a socket. Clients put these into their user's language.
inline constexpr char stopping[] = "stopping";
inline constexpr char roomFull[] = "room-full";
inline constexpr char relayFull[] = "relay-full";

} // namespace diorama::relayWords
