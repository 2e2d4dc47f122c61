// Where a room is: a bare name on this machine, or a link to a relay.
#pragma once

#include "core/base/Result.h"

#include <QStringList>
#include <QUrl>

#include <memory>

namespace diorama {

class Channel;
enum class PeerId : quint64;

/// Where a ws:// link leads if it names no port.
inline constexpr quint16 defaultRelayPort = 4325;
inline constexpr qsizetype maxRoomNameLength = 200;

class RoomAddress {
public:
    /// A text that begins as a link is taken to the letter, as a command line needs. From any other text that
    /// holds a link, that is picked out. For a field that people paste into, call `linkIn` first.
    static Result<RoomAddress> parse(const QString& text);
    /// A fresh room on this machine for an untitled scene.
    static RoomAddress untitled();
    /// The room that every window on this machine shares for one file.
    static RoomAddress forFile(const QString& path);

    bool isLink() const { return !m_link.isEmpty(); }
    /// Made by `untitled` or `forFile`: never listed, and its name is not for showing.
    bool isPrivate() const;
    bool isForFile() const;

    /// The room's own name, without the relay's.
    QString name() const;
    /// What `parse` takes back, secret included.
    QString toString() const;
    /// The same without the secret, for titles and logs.
    QString toDisplayString() const;
    /// Equal for equal addresses, and safe as a file name.
    QString storageName() const;

    /// The link without its secret; empty for a room on this machine.
    QUrl relayUrl() const { return m_link.adjusted(QUrl::RemoveFragment); }
    /// Empty unless the room is sealed.
    QString secret() const { return m_link.fragment(QUrl::FullyDecoded); }

    /// A sealed room is its path and its secret, whichever relay leads to it. Any other is its whole address.
    /// It stays the same room when it moves to a `nextSecret`.
    bool isSameRoomAs(const RoomAddress& other) const;
    /// The words, and a mark that all the later secrets of this room share. By that mark, the work that was
    /// stored under an earlier one is found before the room has been reached.
    QString nextSecret(const QString& words) const;
    Result<RoomAddress> withSecret(const QString& secret) const;
    /// The same link, on the host and port of `relay`.
    RoomAddress movedTo(const QUrl& relay) const;

    bool operator==(const RoomAddress&) const = default;

private:
    QString m_name;
    QUrl m_link;
};

/// The kind of channel that the address calls for, not yet opened. Destroying it flushes what was sent.
std::unique_ptr<Channel> makeChannel(const RoomAddress& room, PeerId self);

/// The names of the rooms, private ones aside, that this user has open on this machine.
QStringList openLocalRooms();

} // namespace diorama
