#include "core/session/assets/AssetFetcher.h"

namespace diorama {

AssetFetcher::AssetFetcher(const SessionContext& context, Blobs blobs, Listeners listeners)
    : m_context(context), m_blobs(std::move(blobs)), m_listeners(std::move(listeners)) {}

void AssetFetcher::need(const QSet<AssetName>& names) {
    AssetNames fresh;
    for (const AssetName& name : names) {
        if (!m_needed.contains(name)) {
            m_needed.insert(name);
            fresh.append(name);
        }
    }
    if (!fresh.isEmpty()) {
        lookInStore(fresh, [this, fresh] { noteLacking(fresh); });
    }
}

void AssetFetcher::lookInStore(const AssetNames& names, const std::function<void()>& then) {
    ++m_lookups;
    m_context.background([this, blobs = m_blobs, names, then]() -> Continuation {
        AssetNames found;
        QSet<AssetName> pictures;
        for (const AssetName& name : names) {
            if (blobs.noteUse(name)) {
                found.append(name);
                const AssetNames needed = blobs.neededBy(name);
                pictures.unite({needed.begin(), needed.end()});
            }
        }
        return [this, found, pictures, then] {
            --m_lookups;
            noteFound(found, pictures);
            if (then) {
                then();
            }
        };
    });
}

void AssetFetcher::noteFound(const AssetNames& found, const QSet<AssetName>& pictures) {
    for (const AssetName& name : found) {
        m_held.insert(name);
        m_lacking.remove(name);
        for (auto& [member, source] : m_sources) {
            source.unanswered.remove(name);
            source.holds.remove(name);
        }
    }
    need(pictures);
    if (!found.isEmpty()) {
        m_listeners.progressed({AssetProgress::Stage::Stored, found});
    }
}

void AssetFetcher::noteLacking(const AssetNames& names) {
    AssetNames lacking = names;
    lacking.removeIf([&](const AssetName& name) { return m_held.contains(name); });
    m_lacking.unite({lacking.begin(), lacking.end()});
    for (const auto& [member, source] : m_sources) {
        ask(member, lacking);
    }
}

void AssetFetcher::ask(PeerId member, const AssetNames& names) {
    Source& source = m_sources[member];
    if (!names.isEmpty()) {
        source.unanswered.unite({names.begin(), names.end()});
        source.askedAt = m_context.clock();
        askWhoHolds(m_context, member, names);
    }
}

void AssetFetcher::meet(PeerId member) {
    ask(member, m_lacking.values());
}

void AssetFetcher::forget(PeerId member) {
    if (auto gone = m_sources.extract(member)) {
        release(gone.mapped());
        reportMissing(gone.mapped().holds.values());
    }
}

void AssetFetcher::hear(PeerId from, const Holdings& answer) {
    const auto found = m_sources.find(from);
    if (found == m_sources.end()) {
        return;
    }
    Source& source = found->second;
    AssetNames coming;
    for (const AssetName& name : answer.held + answer.lacked) {
        source.unanswered.remove(name);
    }
    for (const AssetName& name : answer.held) {
        if (m_lacking.contains(name)) {
            source.holds.insert(name);
            coming += m_underway.contains(name) ? AssetNames() : AssetNames{name};
        }
    }
    if (!coming.isEmpty()) {
        m_listeners.progressed({AssetProgress::Stage::Arriving, coming});
        request(from, source);
    }
}

void AssetFetcher::request(PeerId member, Source& source) {
    if (!source.requested.isEmpty() || source.holds.isEmpty()) {
        return;
    }
    AssetNames names = (source.holds - m_underway).values();
    // In one order everywhere, so that members who lack the same things ask for the same bundles.
    std::ranges::sort(names);
    source.requested = names.mid(0, maxNamesInMessage);
    source.requestedAt = m_context.clock();
    if (!names.isEmpty()) {
        m_underway.unite({source.requested.begin(), source.requested.end()});
        sendAssetMessage(m_context, member, SendMe{source.requested});
    }
}

void AssetFetcher::hear(PeerId from, const BundleReady& label) {
    const auto found = m_sources.find(from);
    if (found == m_sources.end() || found->second.download) {
        return;
    }
    Source& source = found->second;
    const AssetNames requested = source.requested;
    if (!std::ranges::all_of(label.names, [&](const AssetName& name) { return requested.contains(name); })) {
        return;
    }
    release(source);
    if (label.names.isEmpty() || label.packedSize == 0) {
        source.holds.subtract({requested.begin(), requested.end()});
        reportMissing(requested);
        return;
    }
    source.requested = label.names;
    m_underway.unite({label.names.begin(), label.names.end()});
    source.download =
        std::make_unique<Download>(m_context.sideChannel(label.token), label.packedSize, m_context.clock,
                                   [this, from, label](const QByteArray& packed) {
                                       unpack(from, {label, packed});
                                   });
}

void AssetFetcher::unpack(PeerId member, Bundle bundle) {
    // The sender has done its part, and may leave. If it sent rubbish, it is not asked for those again.
    const QSet<AssetName> names(bundle.label.names.begin(), bundle.label.names.end());
    m_sources[member].holds.subtract(names);
    ++m_lookups;
    m_context.background([this, names, blobs = m_blobs, bundle = std::move(bundle)]() -> Continuation {
        return [this, names, stored = unpackBundle(blobs, bundle)] {
            --m_lookups;
            if (!stored) {
                m_listeners.couldNotStore(stored.error());
            }
            lookInStore(names.values(), [this, names] {
                m_underway.subtract(names);
                reportMissing(names.values());
            });
        };
    });
}

void AssetFetcher::release(Source& source) {
    if (!source.download || !source.download->isDone()) {
        m_underway.subtract({source.requested.begin(), source.requested.end()});
    }
    source.requested.clear();
    source.download.reset();
    source.shownDone = 0;
}

void AssetFetcher::follow(Source& source) {
    constexpr int mostAttempts = 3;
    const Download* download = source.download.get();
    if (download && download->isDone()) {
        source.failuresInARow = 0;
        release(source);
    } else if (download ? download->hasFailed() : m_context.clock() - source.requestedAt > transferTimeout) {
        release(source);
        if (++source.failuresInARow >= mostAttempts) {
            // Not waited for any longer, but asked again now and then.
            source.unanswered.unite(source.holds);
            reportMissing(std::exchange(source.holds, {}).values());
        }
    } else if (download) {
        const double done = double(download->doneBytes()) / double(download->totalBytes());
        if (done >= source.shownDone + 0.01) {
            source.shownDone = done;
            m_listeners.progressed({AssetProgress::Stage::Arriving, source.requested, done});
        }
    }
}

void AssetFetcher::tick() {
    for (auto& [member, source] : m_sources) {
        if (!source.requested.isEmpty()) {
            follow(source);
        }
    }
    // Those that have failed least go first, so a failed transfer moves to another holder.
    for (int failures : {0, INT_MAX}) {
        for (auto& [member, source] : m_sources) {
            if (source.failuresInARow <= failures) {
                request(member, source);
            }
        }
    }
    // A message may have been lost, or a file opened that brings what was missing.
    if (!m_lacking.isEmpty() && m_lookups == 0 && m_context.clock() - m_retriedAt > answerTimeout / 2) {
        m_retriedAt = m_context.clock();
        lookInStore(m_lacking.values());
        for (const auto& [member, source] : m_sources) {
            askWhoHolds(m_context, member, source.unanswered.values());
        }
    }
}

void AssetFetcher::reportMissing(AssetNames names) const {
    names.removeIf([&](const AssetName& name) {
        const auto holdsIt = [&](const auto& entry) { return entry.second.holds.contains(name); };
        return !m_lacking.contains(name) || m_underway.contains(name) ||
               std::ranges::any_of(m_sources, holdsIt);
    });
    if (!names.isEmpty()) {
        m_listeners.progressed({AssetProgress::Stage::Missing, names});
    }
}

bool AssetFetcher::isSettled() const {
    return m_lookups == 0 && std::ranges::all_of(m_sources, [&](const auto& entry) {
               const Source& source = entry.second;
               return source.holds.isEmpty() &&
                      (source.unanswered.isEmpty() || m_context.clock() - source.askedAt > answerTimeout);
           });
}

} // namespace diorama
