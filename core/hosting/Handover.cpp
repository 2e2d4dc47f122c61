// How a HostedChannel changes its role. Its header has the rules.
#include "core/hosting/HostedChannel.h"
#include "core/hosting/SharedRelay.h"
#include "core/net/OwnAddresses.h"

namespace diorama {
namespace {

/// Long enough for a link that has only hiccupped to come back.
constexpr std::chrono::milliseconds firstHeirsDelay{300};
/// Long enough for the next heir to find the one before it.
constexpr std::chrono::milliseconds timePerHeir{1000};
/// On another day nobody knows the order, and all wait as long as this heir would.
constexpr qsizetype placeWithoutSuccession = 2;
constexpr std::chrono::seconds foundersSearchTime{60};
constexpr std::chrono::milliseconds timeForRivalToCome{5000};
/// The guests of a host that gives way find the better one before their relay stops.
constexpr std::chrono::seconds timeForGuestsToMove{1};

} // namespace

void HostedChannel::resume(const HostingState& state) {
    m_known.noteHeirs(state.heirs);
    if (state.host.peer == m_self.peer) {
        m_self.addresses = state.host.addresses;
        // Nobody else can be hosting under this secret yet.
        m_hasHostStopped = true;
        listenOn(state.host.ports);
        return;
    }
    if (state.sparePort != 0) {
        m_sparePort.bind(QHostAddress::Any, state.sparePort);
    }
    m_host = state.host;
    m_heirs = state.heirs;
    m_known.noteHost(state.host);
    m_link->moveTo(state.url, state.route, {});
}

void HostedChannel::missHost() {
    if (m_role != Role::Guest) {
        return;
    }
    if (m_link->isUp() && !m_link->isRelayHosted()) {
        m_known.forget();
        m_host.reset();
        m_heirs.clear();
        showHost();
        return;
    }
    search();
    if (!m_link->isUp()) {
        // Yesterday's address may swallow connections, and then no failure comes for many seconds.
        awaitTurn();
    } else if (m_self.rank == HostRank::Founder) {
        listen();
    } else if (std::exchange(m_continued, {})) {
        // The host is the one who was removed, and its relay runs on for another room.
        m_hasHostStopped = true;
        awaitTurn();
    }
}

void HostedChannel::search() {
    if (m_self.rank == HostRank::Founder && m_role == Role::Host) {
        m_search->start(QDeadlineTimer(foundersSearchTime));
    } else if (!m_known.isEmpty() || !isThisMachine(m_address.relayUrl().host())) {
        m_search->start();
    }
}

QList<QUrl> HostedChannel::placesToKnock(const QList<QUrl>& announced) const {
    QList<QUrl> urls = QList{m_address.relayUrl()} + m_visitorUrls + announced + m_known.urls();
    if (!m_link->isUp()) {
        // The link tries that one by itself.
        urls.removeAll(m_link->url());
    }
    if (m_post) {
        // Its heirs are here, and so they host nowhere.
        for (const HostCard& heir : m_post->heirs()) {
            for (const QUrl& url : heir.urls(m_address.relayUrl())) {
                urls.removeAll(url);
            }
        }
        urls.removeAll(m_post->url());
    }
    return urls;
}

void HostedChannel::awaitTurn() {
    qsizetype place = std::ranges::find(m_heirs, m_self.peer, &HostCard::peer) - m_heirs.begin();
    if (m_self.rank == HostRank::Founder) {
        place = 0;
    } else if (m_self.rank == HostRank::Never || m_known.isEmpty() || place == maxHeirs) {
        return;
    } else if (!m_host) {
        place = placeWithoutSuccession;
    }
    if (!m_turn.isActive()) {
        m_turn.start(firstHeirsDelay + place * timePerHeir);
    }
}

/// The room's own port is the one that a firewall lets in, and that the others still know tomorrow. But on
/// the founder's machine it is left for the founder's return.
QList<quint16> HostedChannel::portsToListenOn() {
    const QUrl link = m_address.relayUrl();
    QList<quint16> ports;
    if (m_self.rank == HostRank::Founder || !isThisMachine(link.host())) {
        ports.append(quint16(link.port()));
    }
    const bool needsSpare = m_self.rank != HostRank::Founder;
    if (needsSpare &&
        (m_sparePort.state() == QAbstractSocket::BoundState || m_sparePort.bind(QHostAddress::Any))) {
        ports.append(m_sparePort.localPort());
    }
    return ports;
}

void HostedChannel::listen() {
    listenOn(portsToListenOn());
}

void HostedChannel::listenOn(const QList<quint16>& ports) {
    m_sparePort.abort();
    for (const quint16 port : ports) {
        if (const auto relay = relayOnPort(port)) {
            HostCard card = m_self;
            card.addresses = addressesForCard(m_self.addresses.value(0), maxHostAddresses);
            card.ports = {port};
            m_post = std::make_unique<HostPost>(card, *relay, m_address.relayUrl(), *m_seal, *m_room);
            break;
        }
    }
    if (!m_post) {
        return;
    }
    m_role = Role::Waiting;
    connect(m_post.get(), &HostPost::knocked, this, &HostedChannel::hearKnock);
    connect(m_post.get(), &HostPost::mayBeCutOff, this, &HostedChannel::search);
    connect(m_post.get(), &HostPost::heirsChanged, this, [this] {
        m_known.noteHeirs(m_post->heirs());
        showHost();
    });
    if (m_self.rank == HostRank::Founder || m_hasHostStopped || m_link->url() == m_post->url()) {
        becomeHost();
    }
}

void HostedChannel::hearKnock(const HostCard& visitor) {
    if (!m_post || visitor.peer == m_self.peer) {
        return;
    }
    if (!visitor.ports.isEmpty() && visitor.outranks(m_post->card())) {
        const QList<QUrl> urls = visitor.urls(m_address.relayUrl());
        if (std::exchange(m_visitorUrls, urls) != urls || !m_search->isRunning()) {
            search();
        }
    } else if (m_role == Role::Waiting) {
        becomeHost();
    }
}

void HostedChannel::becomeHost() {
    m_role = Role::Host;
    m_continued.reset();
    m_hearsHost = false;
    m_hostAwaited.stop();
    if (m_self.rank == HostRank::Founder) {
        m_known.noteHost(m_post->card());
    }
    m_link->moveTo(m_post->url(), QNetworkProxy::NoProxy,
                   tr("You are taking over as the host of “%1”.").arg(m_title));
    search();
}

void HostedChannel::judge(const FoundHost& found) {
    if (shouldFollow(found)) {
        follow(found);
    }
}

bool HostedChannel::shouldFollow(const FoundHost& found) {
    if (m_role == Role::Guest) {
        // At its own relay the knock was enough: a Waiting host comes in when it hears one.
        return found.url != m_link->url();
    }
    if (!found.card) {
        return true;
    }
    return found.card->peer != m_self.peer &&
           (found.card->outranks(m_post->card()) || hasWaitedFor(found.card->peer));
}

/// The knock has told the lesser host where to come.
bool HostedChannel::hasWaitedFor(PeerId rival) {
    const bool isRemembered =
        m_rivalLastSeen.isValid() && !m_rivalLastSeen.hasExpired(timeForRivalToCome.count());
    if (!isRemembered) {
        m_rival = rival;
        m_rivalFirstSeen.start();
    }
    if (rival != m_rival) {
        return false;
    }
    m_rivalLastSeen.start();
    return m_rivalFirstSeen.hasExpired(timeForRivalToCome.count());
}

void HostedChannel::follow(const FoundHost& found) {
    if (m_role == Role::Host && found.card) {
        m_room->sendAside({}, HostMessage{HostMessage::Kind::Move, *found.card, {}, {}}.toBytes());
        m_formerRelay = m_post->relay();
        QTimer::singleShot(timeForGuestsToMove, this, [this] { m_formerRelay.reset(); });
    }
    stopListening();
    m_host = found.card;
    m_hasHostStopped = false;
    if (found.card) {
        m_known.noteHost(*found.card);
    }
    m_link->moveTo(found.url, found.route,
                   found.card ? tr("%1 is taking over as the host of “%2”.").arg(found.card->name, m_title)
                              : tr("“%1” is moving to the relay at %2.").arg(m_title, found.url.authority()));
    // The `down` of that move has just started both.
    m_search->stop();
    m_turn.stop();
}

void HostedChannel::stopListening() {
    m_role = Role::Guest;
    m_post.reset();
    m_visitorUrls.clear();
    m_rivalLastSeen.invalidate();
}

} // namespace diorama
