// A room whose link has a secret: every message is sealed, and none is taken twice.
// A recording of another day has valid seals too, so a writer is believed only once it has named the reader's
// own stream, which is new with each connection. What it sent before that waits, and is not lost.
#pragma once

#include "core/net/FilteredChannel.h"
#include "core/net/Seal.h"

#include <map>

namespace diorama {

class SealedChannel : public FilteredChannel {
    Q_OBJECT

public:
    SealedChannel(std::unique_ptr<Channel> inner, QString secret, QString room, PeerId self);

    void open() override;
    void send(const QByteArray& message) override;
    void sendTo(PeerId peer, const QByteArray& message) override;
    std::unique_ptr<Channel> sideChannel(quint64 token) const override;

    /// About who hosts the room, and not for the session. With no `peer` it goes to all.
    void sendAside(std::optional<PeerId> peer, const QByteArray& message);

signals:
    /// That instance is really there, and believes what is sent to it from now on. It comes again whenever
    /// either has connected anew.
    void met(diorama::PeerId peer);
    void asideReceived(const QByteArray& message);

private:
    using Stream = decltype(Seal::Position::stream);
    enum class Kind : char { Message, Greeting, Aside };

    struct Writer {
        quint64 lastNumber = 0;
        bool isGreeted = false;
        bool isBelieved = false;
        QList<std::pair<Kind, QByteArray>> held;
    };

    void begin() override;
    void filter(const QByteArray& sealed) override;
    bool canSend(const QByteArray& message) const;
    QByteArray sealNext(Kind kind, QByteArray body);
    void deliver(Kind kind, const QByteArray& message);
    void hold(Writer& writer, Kind kind, const QByteArray& message);
    void believe(Writer& writer);

    QString m_secret;
    QString m_room;
    /// It is sealed into every message, so that a reader can greet the writer and nobody else.
    PeerId m_self;
    /// A side room's token is as new as a stream, so there every writer is believed at once.
    std::optional<quint64> m_sideToken;
    std::optional<Seal> m_seal;
    Seal::Position m_position;
    std::map<Stream, Writer> m_writers;
    qsizetype m_heldBytes = 0;
};

} // namespace diorama
