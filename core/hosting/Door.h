// How to learn whether a relay is where a room is hosted, without entering the room. Any relay takes any
// path, so an open socket proves nothing. A host therefore sits in a side room with a fixed token, its
// *door*, and answers whoever knocks there with the room's key. The answer repeats the knock's random id, so
// a recording is of no use.
#pragma once

#include "core/hosting/HostMessage.h"
#include "core/net/RelayChannel.h"
#include "core/net/Seal.h"

namespace diorama {

using CardSource = std::function<HostCard()>;

class Door : public QObject {
    Q_OBJECT

public:
    /// `room` is on the host's own relay.
    Door(const QUrl& room, const Seal& roomSeal, CardSource ownCard);

signals:
    /// After it has been answered.
    void knocked(const diorama::HostCard& visitor);

private:
    const Seal m_seal;
    RelayChannel m_channel;
};

struct FoundHost {
    QUrl url;
    QNetworkProxy route;
    /// Nothing if a relay is there that runs by itself, and so has no host.
    std::optional<HostCard> card;
};

class Knock : public QObject {
    Q_OBJECT

public:
    Knock(const QUrl& room, const QNetworkProxy& route, const Seal& roomSeal, const HostCard& ownCard,
          QObject* parent);

signals:
    /// Once, within a few seconds. The Knock then deletes itself.
    void ended(const std::optional<diorama::FoundHost>& found);

private:
    void end(const std::optional<FoundHost>& found);

    const Seal m_seal;
    const PeerId m_id = randomId<PeerId>();
    RelayChannel* m_channel;
    QTimer m_deadline{this};
};

} // namespace diorama
