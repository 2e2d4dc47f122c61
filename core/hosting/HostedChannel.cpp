// What comes from the room, and what the session is told. See Handover.cpp for the changes of role.
#include "core/hosting/HostedChannel.h"

namespace diorama {
namespace {

/// The link's own address has this long before the host is looked for elsewhere too.
constexpr std::chrono::milliseconds linkHeadStart{300};
constexpr std::chrono::milliseconds firstSearchTime{1500};
/// A host speaks within two round trips of a guest's coming.
constexpr std::chrono::milliseconds timeToHearHost{3000};
/// Longer than the relay of a host that gives way runs on.
constexpr std::chrono::milliseconds timeToReplaceHost{2000};

} // namespace

bool HostedChannel::suits(const RoomAddress& room) {
    return room.relayUrl().scheme() == "ws" && !room.secret().isEmpty();
}

HostedChannel::HostedChannel(const RoomAddress& room, PeerId self, const QString& personName, HostRank rank,
                             LinkTimeouts timeouts)
    : m_address(room), m_self{self, personName.left(maxHostNameLength), rank, {}, {}, false},
      m_known(room, rank != HostRank::Never), m_link(new RelayChannel(room.relayUrl(), self, timeouts)),
      m_room(std::make_unique<SealedChannel>(std::unique_ptr<Channel>(m_link), room.secret(), room.name(),
                                             self)) {
    connect(m_room.get(), &Channel::up, this, &HostedChannel::arrive);
    // No sealed message is delivered before a greeting has been answered, so the session is up in time.
    connect(m_link, &Channel::received, this, &HostedChannel::reportUp);
    connect(m_room.get(), &Channel::down, this,
            [this](const QString& reason) { m_seal ? fall() : emit down(reason); });
    connect(m_room.get(), &Channel::received, this, &Channel::received);
    connect(m_room.get(), &Channel::gone, this, &HostedChannel::lose);
    connect(m_room.get(), &Channel::secretMismatch, this, [this](const QString& reason) {
        // The host's secret is the right one. A warning from before it took over is still taken back.
        if (m_role != Role::Host || reason.isEmpty()) {
            emit secretMismatch(reason);
        }
    });
    connect(m_room.get(), &SealedChannel::asideReceived, this, &HostedChannel::hear);
    connect(m_room.get(), &SealedChannel::met, this, [this](PeerId peer) {
        if (m_role == Role::Host) {
            m_post->welcome(peer);
        }
    });

    for (QTimer* timer : {&m_hostAwaited, &m_turn, &m_firstSearch}) {
        timer->setSingleShot(true);
    }
    connect(&m_hostAwaited, &QTimer::timeout, this, &HostedChannel::missHost);
    connect(&m_turn, &QTimer::timeout, this, &HostedChannel::listen);
    connect(&m_firstSearch, &QTimer::timeout, this, &HostedChannel::reportDown);
    connect(&m_firstSearch, &QTimer::timeout, this, &HostedChannel::reportUp);
    m_sparePort.setProxy(QNetworkProxy::NoProxy);
}

HostedChannel::~HostedChannel() {
    m_room->disconnect(this);
}

void HostedChannel::open() {
    if (!m_seal) {
        begin();
    } else if (m_search->isRunning()) {
        search();
    }
    m_room->open();
}

void HostedChannel::begin() {
    const Result<Seal> seal = Seal::stretch(m_address.secret(), m_address.name());
    if (!seal) {
        return;
    }
    m_seal = *seal;
    m_search = std::make_unique<HostSearch>(
        m_address.relayUrl(), *seal, [this] { return m_post ? m_post->card() : m_self; },
        std::bind_front(&HostedChannel::placesToKnock, this));
    connect(m_search.get(), &HostSearch::found, this, &HostedChannel::judge);
    m_hostAwaited.start(m_continued ? timeToHearHost : linkHeadStart);
    m_firstSearch.start(firstSearchTime);
    if (m_self.rank == HostRank::Founder) {
        listen();
    }
    if (m_continued && m_role == Role::Guest) {
        resume(HostingState(*m_continued));
    }
}

std::optional<HostingState> HostedChannel::hosting() const {
    // A host who has been removed may be gone already, and then the heirs matter all the more.
    const bool isHost = m_role == Role::Host;
    if (!isHost && !m_host) {
        return std::nullopt;
    }
    return HostingState{isHost ? m_post->card() : *m_host, isHost ? m_post->heirs() : m_heirs, m_link->url(),
                        m_link->route().value_or(QNetworkProxy::NoProxy), m_sparePort.localPort()};
}

/// A member's relay with nobody in this room is running for another one, and this room may be with a
/// stand-in.
void HostedChannel::arrive() {
    if (m_role == Role::Guest && m_firstSearch.isActive() && m_link->isRelayHosted() && m_link->isAlone()) {
        search();
        m_isUpUnreported = m_search->isRunning();
    }
    m_isDownUnreported = false;
    if (!m_isUpUnreported) {
        rise();
    }
}

void HostedChannel::reportUp() {
    if (std::exchange(m_isUpUnreported, false)) {
        rise();
    }
}

void HostedChannel::rise() {
    m_hasBeenUp = true;
    m_hasHostStopped = false;
    m_firstSearch.stop();
    m_turn.stop();
    if (m_link->url() == m_address.relayUrl()) {
        m_search->setLinkRoute(*m_link->route());
    }
    if (m_role == Role::Host) {
        m_post->forgetGuests();
    } else {
        stopListening();
        m_search->stop();
        m_hostAwaited.start(timeToHearHost);
    }
    showHost();
    emit up();
}

void HostedChannel::fall() {
    m_isUpUnreported = false;
    m_hearsHost = false;
    m_hasHostStopped |= m_host && m_link->failure().kind == LinkFailure::Kind::NoRelay;
    if (m_role != Role::Host && !m_search->isRunning()) {
        search();
    }
    m_isDownUnreported = true;
    if (!m_firstSearch.isActive() || !m_search->isRunning()) {
        reportDown();
    }
    if (m_role == Role::Guest) {
        awaitTurn();
    } else if (m_role == Role::Waiting && m_hasHostStopped) {
        becomeHost();
    }
}

void HostedChannel::reportDown() {
    if (std::exchange(m_isDownUnreported, false)) {
        emit down(explain(m_link->failure()));
    }
}

QString HostedChannel::explain(const LinkFailure& failure) const {
    const bool hasNoRelay = failure.kind == LinkFailure::Kind::NoRelay;
    if (m_role == Role::Host || (!hasNoRelay && failure.kind != LinkFailure::Kind::OutOfReach)) {
        return failure.text();
    }
    LinkFailure told = failure;
    if (const QString& host = m_known.lastHostName(); !host.isEmpty()) {
        told.ofRelay =
            (hasNoRelay ? tr("%1 has stopped hosting “%2”.") : tr("%1, who hosts “%2”, is out of reach."))
                .arg(host, m_title);
    } else if (!m_hasBeenUp) {
        told.ofRelay =
            (hasNoRelay ? tr("Nobody hosts “%1” at %2. Check the link, and that the host has the room open.")
                        : tr("“%1” is out of reach at %2. Check the link, the network and any firewall."))
                .arg(m_title, m_link->url().authority());
    }
    return told.text();
}

void HostedChannel::lose(PeerId peer) {
    if (m_role == Role::Host) {
        m_post->lose(peer);
    } else if (m_hearsHost && peer == m_host->peer) {
        // Its relay may live on, for the sake of another room.
        m_hearsHost = false;
        m_hostAwaited.start(0);
        QTimer::singleShot(timeToReplaceHost, this, [this, peer] {
            if (m_role == Role::Guest && m_link->isUp() && !m_hearsHost && m_host && m_host->peer == peer) {
                m_hasHostStopped = true;
                awaitTurn();
            }
        });
    }
    emit gone(peer);
}

void HostedChannel::hear(const QByteArray& bytes) {
    const std::optional<HostMessage> message = HostMessage::read(bytes);
    if (!message) {
        return;
    }
    if (message->kind == HostMessage::Kind::Succession) {
        hearSuccession(*message);
    } else if (message->kind == HostMessage::Kind::Offer && m_role == Role::Host) {
        m_post->hearOffer(message->card);
    } else if (message->kind == HostMessage::Kind::Move && m_role == Role::Guest) {
        m_known.noteHost(message->card);
    }
}

void HostedChannel::hearSuccession(const HostMessage& message) {
    // Two windows of one program can host on one relay. Their guests come and go, so those do not count here.
    const auto standing = [](const HostCard& card) { return std::pair(card.rank, card.peer); };
    const HostCard* present = m_role == Role::Host ? &m_self : m_hearsHost ? &*m_host : nullptr;
    if (present && standing(*present) < standing(message.card)) {
        return;
    }
    const bool isNew = !m_hearsHost || m_host->peer != message.card.peer;
    stopListening();
    m_search->stop();
    m_hostAwaited.stop();
    m_turn.stop();
    m_hasHostStopped = false;
    m_hearsHost = true;
    m_continued.reset();
    m_host = message.card;
    m_heirs = message.heirs;
    m_known.noteHost(message.card);
    m_known.noteHeirs(m_heirs);
    if (isNew && m_self.rank != HostRank::Never) {
        offerToHost();
    }
    showHost();
}

void HostedChannel::offerToHost() {
    // The address by which it reached this host is the one on the room's network.
    m_self.addresses = addressesForCard(m_link->localAddress(), 2);
    HostCard card = m_self;
    card.ports = portsToListenOn();
    m_room->sendAside(m_host->peer, HostMessage{HostMessage::Kind::Offer, card, {}, {}}.toBytes());
}

void HostedChannel::showHost() {
    HostStatus status;
    if (m_role == Role::Host) {
        status = {m_self.name, m_post->url().toString(), true, m_self.rank != HostRank::Founder,
                  !m_post->heirs().isEmpty()};
    } else if (m_host) {
        status = {m_host->name, m_link->url().toString(), false, m_host->rank != HostRank::Founder,
                  !m_heirs.isEmpty()};
    }
    if (std::exchange(m_shown, status) != status) {
        emit hostChanged(status);
    }
}

} // namespace diorama
