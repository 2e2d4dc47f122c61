// Hands each message to every other instance in a room, in order per sender, and never back to the sender.
// Nothing else is promised: there is no total order, and a dying sender may reach only some.
#pragma once

#include "core/base/Ids.h"

#include <QByteArray>
#include <QObject>

#include <chrono>
#include <memory>
#include <optional>

namespace diorama {

inline constexpr qsizetype mebibyte = qsizetype{1024} * 1024;
/// Larger messages are neither sent nor accepted.
inline constexpr qsizetype maxMessageBytes = 16 * mebibyte;
/// The same, with a seal around it.
inline constexpr qsizetype maxWireBytes = maxMessageBytes + 1024;
/// How far a reader may fall behind before it loses messages, and is told so by `gone` or `down`.
inline constexpr qsizetype maxQueuedBytes = 64 * mebibyte;
/// How long a channel that is being destroyed waits for what it sent to leave.
inline constexpr std::chrono::seconds maxFlushTime{1};

class Channel : public QObject {
    Q_OBJECT

public:
    /// Starts to connect; while the link is down, tries again at once. Signals come later, never from within.
    virtual void open() = 0;

    /// Leaves at once, not at the next turn of the event loop. Dropped while the link is down.
    virtual void send(const QByteArray& message) = 0;

    /// For a message that only one instance needs. It keeps its order among those of `send`. A channel that
    /// cannot tell its readers apart gives it to all.
    virtual void sendTo(PeerId /*peer*/, const QByteArray& message) { send(message); }

    /// From here to the relay and back, if that has been measured. A message between two instances takes half
    /// of each one's.
    virtual std::optional<std::chrono::milliseconds> roundTrip() const { return std::chrono::milliseconds(); }

    /// True only if the channel can prove that nobody else is in the room.
    virtual bool isAlone() const = 0;

    /// A one-off room beside this one, not yet opened, for those who know `token`.
    virtual std::unique_ptr<Channel> sideChannel(quint64 token) const = 0;

signals:
    /// From now on, what is sent reaches everyone whose link was already up, and what they send arrives.
    void up();
    /// The link fell, or an attempt failed. The channel tries again by itself, with back-off.
    void down(const QString& reason);
    void received(const QByteArray& message);
    /// Comes after that instance's last message. Not every channel can tell.
    void gone(diorama::PeerId peer);
    /// Others are in the room, but none with the same secret. A warning: the link stays up, and the one who
    /// mistyped may be the other. It comes again with an empty reason once someone can be understood.
    void secretMismatch(const QString& reason);
};

} // namespace diorama
