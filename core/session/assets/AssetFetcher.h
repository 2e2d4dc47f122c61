// Finds out which assets this machine lacks, and gets each from whichever member holds it.
#pragma once

#include "core/session/assets/AssetProgress.h"
#include "core/session/assets/Bundle.h"

#include <QSet>

#include <map>

namespace diorama {

/// A member that has not said what it holds by then is not waited for.
inline constexpr Time answerTimeout{5000};

class AssetFetcher {
public:
    struct Listeners {
        std::function<void(const AssetProgress&)> progressed;
        std::function<void(const QString& reason)> couldNotStore;
    };

    AssetFetcher(const SessionContext& context, Blobs blobs, Listeners listeners);

    /// The pictures of a mesh are needed with it.
    void need(const QSet<AssetName>& names);
    void meet(PeerId member);
    void forget(PeerId member);
    void hear(PeerId from, const Holdings& answer);
    void hear(PeerId from, const BundleReady& label);
    void tick();

    /// Whether nothing is being looked for, asked about or fetched.
    bool isSettled() const;
    bool isLookingInStore() const { return m_lookups > 0; }
    const QSet<AssetName>& held() const { return m_held; }

private:
    struct Source {
        /// These hold only what we lack.
        QSet<AssetName> unanswered;
        QSet<AssetName> holds;
        Time askedAt{};
        AssetNames requested;
        Time requestedAt{};
        std::unique_ptr<Download> download;
        double shownDone = 0;
        int failuresInARow = 0;
    };

    void lookInStore(const AssetNames& names, const std::function<void()>& then = {});
    void noteFound(const AssetNames& found, const QSet<AssetName>& pictures);
    void noteLacking(const AssetNames& names);
    void ask(PeerId member, const AssetNames& names);
    void request(PeerId member, Source& source);
    void follow(Source& source);
    void unpack(PeerId member, Bundle bundle);
    void release(Source& source);
    void reportMissing(AssetNames names) const;

    const SessionContext& m_context;
    const Blobs m_blobs;
    const Listeners m_listeners;
    QSet<AssetName> m_needed;
    QSet<AssetName> m_held;
    QSet<AssetName> m_lacking;
    /// Requested of someone, or being unpacked.
    QSet<AssetName> m_underway;
    std::map<PeerId, Source> m_sources;
    int m_lookups = 0;
    Time m_retriedAt{};
};

} // namespace diorama
