// A sealed room that may be hosted by one of its members, and then outlives that member. To the session it is
// one channel, which goes down and comes up again when the host changes.
//
//              the link is down, and the            somebody knocks, or the last
//              heirs ahead have had their turn      host has certainly stopped
//      Guest ──────────────────────────────▶ Waiting ───────────────────────────▶ Host
//        ▲                                      │                                  │
//        └── the old link is back, or it finds a host that outranks it ◀───────────┘
//
// A Guest that hears no host searches for one, and follows the first that answers. A Waiting instance listens
// and answers knocks, but tells its session that the link is still down: it cannot know whether the host has
// vanished or its own network has. A founder begins as Host.
//
// Nothing prevents two hosts, and after a network split there must be two. So whoever listens also searches,
// and `HostCard::outranks` tells both which of them gives way. If that one does not come, because it cannot
// reach the other, the better one goes to it. A founder searches only for a while after something has
// changed.
//
// Only a host's word, today's or a remembered one, lets an instance listen. On a relay that runs by itself
// none is ever heard.
#pragma once

#include "core/hosting/HostPost.h"
#include "core/hosting/HostSearch.h"
#include "core/hosting/KnownHosts.h"
#include "core/net/SealedChannel.h"

#include <QElapsedTimer>
#include <QTcpSocket>

namespace diorama {

/// Who hosts a room just now, and where, as one instance sees it.
struct HostingState {
    HostCard host;
    QList<HostCard> heirs;
    QUrl url;
    QNetworkProxy route;
    /// The one that this instance has offered as an heir, or zero.
    quint16 sparePort = 0;
};

class HostedChannel : public Channel {
    Q_OBJECT

public:
    /// A member's relay has no certificate, and the editor seals every room that it hosts.
    static bool suits(const RoomAddress& room);

    HostedChannel(const RoomAddress& room, PeerId self, const QString& personName, HostRank rank,
                  LinkTimeouts timeouts = {});
    ~HostedChannel() override;

    void open() override;
    void send(const QByteArray& message) override { m_room->send(message); }
    void sendTo(PeerId peer, const QByteArray& message) override { m_room->sendTo(peer, message); }
    std::optional<std::chrono::milliseconds> roundTrip() const override { return m_room->roundTrip(); }
    bool isAlone() const override { return m_room->isAlone(); }
    std::unique_ptr<Channel> sideChannel(quint64 token) const override { return m_room->sideChannel(token); }

    /// What its messages call the room, in place of the link's name.
    void setTitle(const QString& title) { m_title = title; }

    /// Null unless this instance hosts. Whoever holds it keeps it running.
    std::shared_ptr<RelayServer> relay() const { return m_post ? m_post->relay() : nullptr; }

    /// Nothing unless someone hosts, or did until the link went down.
    std::optional<HostingState> hosting() const;
    /// For a room that has moved to this channel's secret, so that it keeps its host and its heirs. Call it
    /// before `open`, once the channel that had this state is gone, and while its relay is held.
    void continueFrom(const HostingState& state) { m_continued = state; }

signals:
    void hostChanged(const diorama::HostStatus& status);

private:
    enum class Role { Guest, Waiting, Host };

    // In HostedChannel.cpp: what comes from the room, and what the session is told.
    void begin();
    void arrive();
    void reportUp();
    void rise();
    void fall();
    void reportDown();
    QString explain(const LinkFailure& failure) const;
    void lose(PeerId peer);
    void hear(const QByteArray& bytes);
    void hearSuccession(const HostMessage& message);
    void offerToHost();
    void showHost();

    // In Handover.cpp: the changes of role.
    void resume(const HostingState& state);
    void missHost();
    void search();
    QList<QUrl> placesToKnock(const QList<QUrl>& announced) const;
    void awaitTurn();
    QList<quint16> portsToListenOn();
    void listen();
    void listenOn(const QList<quint16>& ports);
    void hearKnock(const HostCard& visitor);
    void becomeHost();
    void judge(const FoundHost& found);
    bool shouldFollow(const FoundHost& found);
    bool hasWaitedFor(PeerId rival);
    void follow(const FoundHost& found);
    void stopListening();

    const RoomAddress m_address;
    QString m_title = m_address.name();
    /// As a guest offers it, but with no ports.
    HostCard m_self;
    std::optional<Seal> m_seal;
    KnownHosts m_known;
    Role m_role = Role::Guest;
    /// Null for a Guest. It is declared ahead of the room, whose last messages need its relay.
    std::unique_ptr<HostPost> m_post;
    /// Runs on for a moment after this instance has given way.
    std::shared_ptr<RelayServer> m_formerRelay;
    /// Belongs to `m_room`.
    RelayChannel* m_link;
    std::unique_ptr<SealedChannel> m_room;
    std::unique_ptr<HostSearch> m_search;
    /// Bound but not listening, so that a port is free even if the room's own is not.
    QTcpSocket m_sparePort{this};

    /// The latest of this session, which may have gone since.
    std::optional<HostCard> m_host;
    QList<HostCard> m_heirs;
    /// From before the room moved to this secret, until a host has been heard or given up on.
    std::optional<HostingState> m_continued;
    bool m_hearsHost = false;
    bool m_hasHostStopped = false;
    bool m_hasBeenUp = false;
    HostStatus m_shown;

    /// A lesser host that has answered, since when, and when it last did.
    PeerId m_rival{};
    QElapsedTimer m_rivalFirstSeen;
    QElapsedTimer m_rivalLastSeen;
    /// Where a better host that has knocked says that it is.
    QList<QUrl> m_visitorUrls;

    QTimer m_hostAwaited{this};
    QTimer m_turn{this};
    /// While it runs a failure, or a relay with nobody in the room, is kept from the session, which would
    /// settle alone just before the host is found.
    QTimer m_firstSearch{this};
    bool m_isDownUnreported = false;
    bool m_isUpUnreported = false;
};

} // namespace diorama
