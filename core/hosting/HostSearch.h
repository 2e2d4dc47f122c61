// Looks for a room's host, in rounds that come more slowly as time goes by. It knocks wherever it is told to,
// and wherever this network announces a room with the same tag.
#pragma once

#include "core/hosting/Door.h"

#include <QDeadlineTimer>

namespace diorama {

class RoomBrowser;

class HostSearch : public QObject {
    Q_OBJECT

public:
    /// Given the URLs that the network announces, it returns all at which to knock.
    using Places = std::function<QList<QUrl>(const QList<QUrl>& announced)>;

    HostSearch(QUrl link, const Seal& seal, CardSource ownCard, Places places);

    /// Begins with a round, and with quick ones again if it was running.
    void start(QDeadlineTimer end = QDeadlineTimer::Forever);
    void stop();
    /// Members' addresses are on the same network, and only the link's may need a proxy.
    void setLinkRoute(const QNetworkProxy& route) { m_linkRoute = route; }
    bool isRunning() const { return m_nextRound.isActive(); }

signals:
    /// At each round, for each address that answers.
    void found(const diorama::FoundHost& host);

private:
    void runRound();
    QList<QUrl> announcedUrls() const;
    void knockAt(const QList<QUrl>& urls);

    const QUrl m_link;
    const Seal m_seal;
    const CardSource m_ownCard;
    const Places m_places;
    QNetworkProxy m_linkRoute{QNetworkProxy::NoProxy};
    RoomBrowser* m_browser = nullptr;
    QList<QUrl> m_announced;
    QHash<QUrl, Knock*> m_knocks;
    QTimer m_nextRound{this};
    QDeadlineTimer m_end;
};

} // namespace diorama
