#include "core/hosting/HostSearch.h"

#include "core/nearby/RoomBrowser.h"

namespace diorama {
namespace {

constexpr std::chrono::milliseconds firstPause{200};
constexpr std::chrono::milliseconds longestPause{3000};
/// Anyone on the network can repeat a tag, and must not make every member open sockets without end.
constexpr qsizetype maxAnnouncedUrls = 16;
constexpr qsizetype maxKnocks = 64;

} // namespace

HostSearch::HostSearch(QUrl link, const Seal& seal, CardSource ownCard, Places places)
    : m_link(std::move(link)), m_seal(seal), m_ownCard(std::move(ownCard)), m_places(std::move(places)) {
    connect(&m_nextRound, &QTimer::timeout, this, [this] {
        m_nextRound.setInterval(std::min(m_nextRound.intervalAsDuration() * 5 / 4, longestPause));
        m_end.hasExpired() ? stop() : runRound();
    });
}

void HostSearch::start(QDeadlineTimer end) {
    m_end = end;
    if (!m_browser) {
        m_browser = new RoomBrowser(this);
        connect(m_browser, &RoomBrowser::changed, this, [this] {
            if (const QList<QUrl> urls = announcedUrls(); std::exchange(m_announced, urls) != urls) {
                runRound();
            }
        });
    }
    m_nextRound.start(firstPause);
    runRound();
}

void HostSearch::stop() {
    m_nextRound.stop();
    m_announced.clear();
    if (RoomBrowser* browser = std::exchange(m_browser, nullptr)) {
        browser->disconnect(this);
        browser->deleteLater();
    }
    for (Knock* knock : std::exchange(m_knocks, {})) {
        knock->disconnect(this);
        knock->deleteLater();
    }
}

void HostSearch::runRound() {
    knockAt(m_places(m_announced));
}

QList<QUrl> HostSearch::announcedUrls() const {
    QList<QUrl> urls;
    const QByteArray tag = m_seal.tag();
    for (const NearbyRoom& room : m_browser->rooms()) {
        if (room.announcement.tag == tag) {
            urls += HostCard{.addresses = room.addresses.mid(0, maxHostAddresses),
                             .ports = {room.announcement.port}}
                        .urls(m_link);
        }
    }
    return urls.mid(0, maxAnnouncedUrls);
}

void HostSearch::knockAt(const QList<QUrl>& urls) {
    for (const QUrl& url : urls) {
        if (m_knocks.contains(url) || m_knocks.size() >= maxKnocks) {
            continue;
        }
        const QNetworkProxy route = url == m_link ? m_linkRoute : QNetworkProxy(QNetworkProxy::NoProxy);
        auto* knock = new Knock(url, route, m_seal, m_ownCard(), this);
        m_knocks.insert(url, knock);
        connect(knock, &Knock::ended, this, [this, url](const std::optional<FoundHost>& host) {
            m_knocks.remove(url);
            // A relay with no host is the room's only if the link leads to it.
            if (host && (host->card || url == m_link)) {
                emit found(*host);
            }
        });
    }
}

} // namespace diorama
