#include "core/hosting/Door.h"

namespace diorama {
namespace {

/// Other side rooms have random tokens.
constexpr quint64 doorToken = 0;
constexpr std::chrono::seconds knockTime{3};

QByteArray sealForDoor(const Seal& seal, const HostMessage& message) {
    return seal.close({{randomBits(), randomBits()}, 0}, message.toBytes());
}

std::optional<HostMessage> openAtDoor(const Seal& seal, const QByteArray& sealed, HostMessage::Kind kind) {
    const std::optional<Seal::Opened> opened = seal.open(sealed);
    std::optional<HostMessage> message = opened ? HostMessage::read(opened->message) : std::nullopt;
    return message && message->kind == kind ? message : std::nullopt;
}

} // namespace

Door::Door(const QUrl& room, const Seal& roomSeal, CardSource ownCard)
    : m_seal(roomSeal.forSideRoom(doorToken)),
      m_channel(sideRoomUrl(room, doorToken), randomId<PeerId>(), {}, QNetworkProxy(QNetworkProxy::NoProxy)) {
    connect(&m_channel, &Channel::received, this,
            [this, ownCard = std::move(ownCard)](const QByteArray& sealed) {
                if (const auto knock = openAtDoor(m_seal, sealed, HostMessage::Kind::Knock)) {
                    m_channel.sendTo(
                        knock->knock,
                        sealForDoor(m_seal, {HostMessage::Kind::Answer, ownCard(), {}, knock->knock}));
                    emit knocked(knock->card);
                }
            });
    m_channel.open();
}

Knock::Knock(const QUrl& room, const QNetworkProxy& route, const Seal& roomSeal, const HostCard& ownCard,
             QObject* parent)
    : QObject(parent), m_seal(roomSeal.forSideRoom(doorToken)),
      m_channel(new RelayChannel(sideRoomUrl(room, doorToken), m_id, {}, route)) {
    m_channel->setParent(this);
    const auto found = [room, route](const std::optional<HostCard>& card) {
        return FoundHost{room, route, card};
    };
    const auto knock = [this, ownCard] {
        m_channel->send(sealForDoor(m_seal, {HostMessage::Kind::Knock, ownCard, {}, m_id}));
    };
    connect(m_channel, &Channel::up, this, [this, knock] {
        knock();
        // A host that has just begun to listen may come to its door after this knock.
        auto* again = new QTimer(this);
        again->callOnTimeout(m_channel, knock);
        again->start(std::chrono::milliseconds(500));
    });
    connect(m_channel, &Channel::received, this, [this, found](const QByteArray& sealed) {
        const auto answer = openAtDoor(m_seal, sealed, HostMessage::Kind::Answer);
        if (answer && answer->knock == m_id) {
            end(found(answer->card));
        }
    });
    connect(m_channel, &Channel::down, this, [this] { end({}); });
    m_deadline.callOnTimeout(this, [this, found] {
        const bool isStandalone = m_channel->isUp() && !m_channel->isRelayHosted();
        end(isStandalone ? std::optional(found({})) : std::nullopt);
    });
    m_deadline.start(knockTime);
    m_channel->open();
}

void Knock::end(const std::optional<FoundHost>& found) {
    m_deadline.stop();
    m_channel->discard();
    deleteLater();
    emit ended(found);
}

} // namespace diorama
