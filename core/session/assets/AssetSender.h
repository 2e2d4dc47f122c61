// Tells other members which assets this machine holds, and sends those that they ask for.
#pragma once

#include "core/session/assets/Bundle.h"

#include <QSet>

#include <map>

namespace diorama {

class AssetSender {
public:
    AssetSender(const SessionContext& context, Blobs blobs) : m_context(context), m_blobs(std::move(blobs)) {}

    void hear(PeerId from, const WhoHolds& question);
    void hear(PeerId from, const SendMe& request);
    /// Tells those who asked before they were here.
    void noteHeld(const AssetNames& names);
    void forget(PeerId peer);
    void tick();

    /// An upload fails by itself once it makes no progress.
    bool isSending() const;

private:
    struct Asker {
        /// What it has been told that we lack.
        QSet<AssetName> awaited;
        AssetNames requested;
        /// Null while it is being packed.
        std::shared_ptr<const Bundle> bundle;
        std::unique_ptr<Upload> upload;
    };

    /// Null if there are too many.
    Asker* askerOf(PeerId peer);
    void startUpload(PeerId peer, Asker& asker, std::shared_ptr<const Bundle> bundle);

    const SessionContext& m_context;
    const Blobs m_blobs;
    std::map<PeerId, Asker> m_askers;
    /// For what arrives while an answer is being looked up.
    QSet<AssetName> m_held;
};

} // namespace diorama
