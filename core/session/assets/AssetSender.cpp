#include "core/session/assets/AssetSender.h"

namespace diorama {

AssetSender::Asker* AssetSender::askerOf(PeerId peer) {
    constexpr size_t maxAskers = 1024;
    if (m_askers.size() >= maxAskers && !m_askers.contains(peer)) {
        // No roster says that a watcher has gone, so a member that stays for weeks gathers them.
        std::erase_if(m_askers, [](const auto& entry) { return entry.second.requested.isEmpty(); });
    }
    return m_askers.size() < maxAskers || m_askers.contains(peer) ? &m_askers[peer] : nullptr;
}

void AssetSender::hear(PeerId from, const WhoHolds& question) {
    constexpr qsizetype maxAwaited = 100'000;
    m_context.background([this, from, blobs = m_blobs, names = question.names]() -> Continuation {
        QSet<AssetName> found(names.begin(), names.end());
        found.removeIf([&](const AssetName& name) { return !blobs.contains(name); });
        return [this, from, names, found] {
            Asker* asker = askerOf(from);
            Holdings answer;
            for (const AssetName& name : names) {
                const bool isHeld = found.contains(name) || m_held.contains(name);
                (isHeld ? answer.held : answer.lacked).append(name);
                if (!isHeld && asker && asker->awaited.size() < maxAwaited) {
                    asker->awaited.insert(name);
                }
            }
            sendAssetMessage(m_context, from, answer);
        };
    });
}

void AssetSender::hear(PeerId from, const SendMe& request) {
    Asker* asker = askerOf(from);
    // One bundle is packed for a member at a time, however often it asks.
    if (!asker || request.names.isEmpty() || (!asker->requested.isEmpty() && !asker->bundle)) {
        return;
    }
    *asker = {std::move(asker->awaited)};
    // A whole class asks for the same model at once, and shares one bundle.
    const auto twin = std::ranges::find_if(
        m_askers, [&](const auto& other) { return other.second.requested == request.names; });
    asker->requested = request.names;
    if (twin != m_askers.end()) {
        if (twin->second.bundle) {
            startUpload(from, *asker, twin->second.bundle);
        }
        return;
    }
    m_context.background([this, blobs = m_blobs, names = request.names]() -> Continuation {
        return [this, names, bundle = std::make_shared<const Bundle>(packBundle(blobs, names))] {
            for (auto& [peer, waiting] : m_askers) {
                if (waiting.requested == names && !waiting.bundle) {
                    startUpload(peer, waiting, bundle);
                }
            }
        };
    });
}

void AssetSender::startUpload(PeerId peer, Asker& asker, std::shared_ptr<const Bundle> bundle) {
    BundleReady label = bundle->label;
    if (label.names.isEmpty()) {
        asker.requested.clear();
        sendAssetMessage(m_context, peer, label);
        return;
    }
    label.token = randomBits();
    asker.bundle = std::move(bundle);
    asker.upload =
        std::make_unique<Upload>(m_context.sideChannel(label.token), asker.bundle->packed, m_context.clock,
                                 [this, peer, label] { sendAssetMessage(m_context, peer, label); });
}

void AssetSender::noteHeld(const AssetNames& names) {
    m_held.unite({names.begin(), names.end()});
    for (auto& [peer, asker] : m_askers) {
        AssetNames news;
        for (const AssetName& name : names) {
            if (asker.awaited.remove(name)) {
                news.append(name);
            }
        }
        for (qsizetype first = 0; first < news.size(); first += maxNamesInMessage) {
            sendAssetMessage(m_context, peer, Holdings{news.mid(first, maxNamesInMessage)});
        }
    }
}

void AssetSender::forget(PeerId peer) {
    m_askers.erase(peer);
}

void AssetSender::tick() {
    for (auto& [peer, asker] : m_askers) {
        if (asker.upload && (asker.upload->isDone() || asker.upload->hasFailed())) {
            asker = {std::move(asker.awaited)};
        }
    }
}

bool AssetSender::isSending() const {
    return std::ranges::any_of(m_askers, [](const auto& entry) { return !entry.second.requested.isEmpty(); });
}

} // namespace diorama
