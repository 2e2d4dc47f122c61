// What an instance does while it hosts: it runs the relay, answers at the door, and names its heirs.
// A guest tells only the host what it offers, and the host tells the room only when the few heirs change.
#pragma once

#include "core/hosting/Door.h"

#include <map>

namespace diorama {

class RelayServer;
class SealedChannel;

/// This machine's addresses for a card, with `first` ahead of the rest if it still has that one.
QList<QHostAddress> addressesForCard(const QHostAddress& first, qsizetype limit);

class HostPost : public QObject {
    Q_OBJECT

public:
    /// `card` has the relay's port. `room` may still lead elsewhere.
    HostPost(HostCard card, std::shared_ptr<RelayServer> relay, const QUrl& link, const Seal& seal,
             SealedChannel& room);

    /// The room on its relay.
    const QUrl& url() const { return m_url; }
    HostCard card() const;
    const QList<HostCard>& heirs() const { return m_heirs; }
    const std::shared_ptr<RelayServer>& relay() const { return m_relay; }

    /// For when the room's link has come up, and guests may have left unseen.
    void forgetGuests();
    void welcome(PeerId guest);
    void hearOffer(const HostCard& guest);
    void lose(PeerId guest);

signals:
    void knocked(const diorama::HostCard& visitor);
    void heirsChanged();
    /// An heir has gone or this machine's addresses have changed, so the room may go on somewhere else.
    void mayBeCutOff();

private:
    void chooseHeirs();
    void checkAddresses();
    QByteArray succession() const;

    HostCard m_card;
    const QUrl m_url;
    const std::shared_ptr<RelayServer> m_relay;
    SealedChannel& m_room;
    Door m_door;
    std::map<PeerId, HostCard> m_offers;
    QList<HostCard> m_heirs;
    /// A class arrives and leaves all at once, and one message then tells of many changes.
    QTimer m_gathering{this};
    QTimer m_addressCheck{this};
};

} // namespace diorama
