#include "core/net/SealedChannel.h"

#include <QtEndian>

namespace diorama {
namespace {

constexpr size_t maxRememberedWriters = 10'000;
// Stands for the memory that a held message takes beside its bytes.
constexpr qsizetype heldMessageOverhead = 64;
// Under the seal, a message ends with its writer's peer id and its kind.
constexpr qsizetype trailerBytes = sizeof(PeerId) + 1;

QByteArray streamName(const std::array<quint64, 2>& stream) {
    QByteArray name(sizeof stream, Qt::Uninitialized);
    qToLittleEndian<quint64>(stream.data(), std::ssize(stream), name.data());
    return name;
}

} // namespace

SealedChannel::SealedChannel(std::unique_ptr<Channel> inner, QString secret, QString room, PeerId self)
    : FilteredChannel(std::move(inner)), m_secret(std::move(secret)), m_room(std::move(room)), m_self(self) {}

void SealedChannel::open() {
    if (!m_seal) {
        const auto seal = Seal::stretch(m_secret, m_room);
        if (!seal) {
            QTimer::singleShot(0, this, [this, reason = seal.error()] { emit down(reason); });
            return;
        }
        m_seal = m_sideToken ? seal->forSideRoom(*m_sideToken) : *seal;
    }
    inner().open();
}

void SealedChannel::begin() {
    m_position = {{randomBits(), randomBits()}, 0};
    for (auto& [stream, writer] : m_writers) {
        writer.isGreeted = false;
    }
    inner().send(sealNext(Kind::Greeting, {}));
}

void SealedChannel::send(const QByteArray& message) {
    if (canSend(message)) {
        inner().send(sealNext(Kind::Message, message));
    }
}

void SealedChannel::sendTo(PeerId peer, const QByteArray& message) {
    if (canSend(message)) {
        inner().sendTo(peer, sealNext(Kind::Message, message));
    }
}

void SealedChannel::sendAside(std::optional<PeerId> peer, const QByteArray& message) {
    if (canSend(message)) {
        const QByteArray sealed = sealNext(Kind::Aside, message);
        peer ? inner().sendTo(*peer, sealed) : inner().send(sealed);
    }
}

bool SealedChannel::canSend(const QByteArray& message) const {
    // The number is still zero before the first `begin`, which picks the stream.
    return m_position.number > 0 && message.size() <= maxMessageBytes;
}

QByteArray SealedChannel::sealNext(Kind kind, QByteArray body) {
    ++m_position.number;
    body.resize(body.size() + trailerBytes);
    qToLittleEndian(quint64(m_self), body.end() - trailerBytes);
    body.back() = static_cast<char>(kind);
    return m_seal->close(m_position, body);
}

void SealedChannel::filter(const QByteArray& sealed) {
    auto opened = m_seal->open(sealed);
    if (!opened) {
        noteStranger(Seal::isOn(sealed)
                         ? tr("The others in this room use another secret, so you cannot see each "
                              "other. Compare the part of your links after #.")
                         : tr("The others in this room have a link without a secret, so you "
                              "cannot see each other. Compare your links."));
        return;
    }
    auto& [position, body] = *opened;
    if (body.size() < trailerBytes || position.stream == m_position.stream) {
        return;
    }
    if (m_writers.size() >= maxRememberedWriters && !m_sideToken) {
        // Forgetting is safe with a new stream, which no recording can have named.
        m_writers.clear();
        m_heldBytes = 0;
        begin();
    }
    Writer& writer = m_writers[position.stream];
    if (position.number <= writer.lastNumber) {
        return;
    }
    writer.lastNumber = position.number;
    const PeerId peer{qFromLittleEndian<quint64>(body.constEnd() - trailerBytes)};
    if (!m_sideToken && !std::exchange(writer.isGreeted, true)) {
        inner().sendTo(peer, sealNext(Kind::Greeting, streamName(position.stream)));
    }

    const auto kind = static_cast<Kind>(body.back());
    body.chop(trailerBytes);
    if (kind != Kind::Greeting) {
        writer.isBelieved || m_sideToken ? deliver(kind, body) : hold(writer, kind, body);
    } else if (body == streamName(m_position.stream)) {
        believe(writer);
        emit met(peer);
    }
}

void SealedChannel::deliver(Kind kind, const QByteArray& message) {
    if (kind == Kind::Message) {
        emit received(message);
    } else if (kind == Kind::Aside) {
        emit asideReceived(message);
    }
}

void SealedChannel::hold(Writer& writer, Kind kind, const QByteArray& message) {
    m_heldBytes += message.size() + heldMessageOverhead;
    if (m_heldBytes > maxQueuedBytes) {
        for (auto& [stream, other] : m_writers) {
            other.held.clear();
        }
        m_heldBytes = message.size() + heldMessageOverhead;
    }
    writer.held.append({kind, message});
}

void SealedChannel::believe(Writer& writer) {
    writer.isBelieved = true;
    noteUnderstood();
    for (const auto& [kind, message] : std::exchange(writer.held, {})) {
        m_heldBytes -= message.size() + heldMessageOverhead;
        deliver(kind, message);
    }
}

std::unique_ptr<Channel> SealedChannel::sideChannel(quint64 token) const {
    auto side = std::make_unique<SealedChannel>(inner().sideChannel(token), m_secret, m_room, m_self);
    side->m_sideToken = token;
    if (m_seal) {
        side->m_seal = m_seal->forSideRoom(token);
    }
    return side;
}

} // namespace diorama
