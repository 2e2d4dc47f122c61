#include "core/hosting/HostPost.h"

#include "core/net/OwnAddresses.h"
#include "core/net/RelayLimits.h"
#include "core/net/SealedChannel.h"

namespace diorama {

QList<QHostAddress> addressesForCard(const QHostAddress& first, qsizetype limit) {
    QList<QHostAddress> addresses;
    if (!first.isLoopback() && !first.isLinkLocal() && isThisMachine(first.toString())) {
        addresses.append(first);
    }
    for (const OwnAddress& own : addressesForGuests()) {
        if (!addresses.contains(own.address)) {
            addresses.append(own.address);
        }
    }
    return addresses.isEmpty() ? QList{QHostAddress(QHostAddress::LocalHost)} : addresses.mid(0, limit);
}

HostPost::HostPost(HostCard card, std::shared_ptr<RelayServer> relay, const QUrl& link, const Seal& seal,
                   SealedChannel& room)
    : m_card(std::move(card)), m_url(m_card.urls(link).first()), m_relay(std::move(relay)), m_room(room),
      m_door(m_url, seal, [this] { return this->card(); }) {
    connect(&m_door, &Door::knocked, this, &HostPost::knocked);
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(std::chrono::milliseconds(50));
    m_gathering.callOnTimeout(this, [this] {
        m_room.sendAside({}, succession());
        emit heirsChanged();
    });
    m_addressCheck.callOnTimeout(this, &HostPost::checkAddresses);
    m_addressCheck.start(std::chrono::seconds(2));
}

HostCard HostPost::card() const {
    HostCard card = m_card;
    card.hasGuests = !m_offers.empty();
    return card;
}

void HostPost::forgetGuests() {
    m_offers.clear();
    chooseHeirs();
}

void HostPost::welcome(PeerId guest) {
    m_room.sendAside(guest, succession());
}

void HostPost::hearOffer(const HostCard& guest) {
    if (std::ssize(m_offers) < RelayLimits().socketsPerRoom && guest.rank != HostRank::Never) {
        m_offers[guest.peer] = guest;
        chooseHeirs();
    }
}

void HostPost::lose(PeerId guest) {
    const bool wasHeir = std::ranges::count(m_heirs, guest, &HostCard::peer) > 0;
    m_offers.erase(guest);
    if (wasHeir) {
        chooseHeirs();
        emit mayBeCutOff();
    }
}

/// Peer ids are random, so the more guests there are, the more rarely a newcomer changes the list.
void HostPost::chooseHeirs() {
    QList<HostCard> heirs;
    for (const auto& [peer, card] : m_offers) {
        heirs.append(card);
    }
    std::ranges::stable_sort(heirs, {}, &HostCard::rank);
    heirs = heirs.mid(0, maxHeirs);
    if (std::exchange(m_heirs, heirs) != heirs && !m_gathering.isActive()) {
        m_gathering.start();
    }
}

void HostPost::checkAddresses() {
    const QList<QHostAddress> addresses = addressesForCard(m_card.addresses.first(), maxHostAddresses);
    if (std::exchange(m_card.addresses, addresses) != addresses) {
        m_gathering.start();
        emit mayBeCutOff();
    }
}

QByteArray HostPost::succession() const {
    return HostMessage{HostMessage::Kind::Succession, card(), m_heirs, {}}.toBytes();
}

} // namespace diorama
