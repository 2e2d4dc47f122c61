#include "core/session/assets/AssetExchange.h"

#include "core/assets/SceneAssets.h"
#include "core/base/Overloaded.h"

namespace diorama {

AssetExchange::AssetExchange(SessionContext context, const Blobs& blobs, AssetFetcher::Listeners listeners)
    : m_context(std::move(context)), m_sender(m_context, blobs),
      m_fetcher(m_context, blobs,
                {[this, tell = listeners.progressed](const AssetProgress& progress) {
                     if (progress.stage == AssetProgress::Stage::Stored) {
                         m_sender.noteHeld(progress.names);
                     }
                     tell(progress);
                 },
                 listeners.couldNotStore}) {}

void AssetExchange::follow(const ModelUpdate& update) {
    QSet<AssetName> names;
    collectAssets(update.patch, names);
    m_fetcher.need(names);
    const auto isMerge = [](const Outcome& outcome) {
        return outcome.editName == Merge::name || !outcome.conflicts.isEmpty();
    };
    if (!update.isContinuous || std::ranges::any_of(update.outcomes, isMerge)) {
        // A newcomer can undo what came before it, even once those who were there have gone.
        ++m_historyScans;
        m_context.background([this, model = update.model]() -> Continuation {
            return [this, named = assetsNamedBy(model)] {
                --m_historyScans;
                m_fetcher.need(named);
            };
        });
    }
}

void AssetExchange::setMembers(const QList<MemberStatus>& members) {
    m_members.clear();
    for (const MemberStatus& member : members) {
        if (!member.isSelf) {
            m_members.insert(member.peer);
        }
    }
}

void AssetExchange::hear(PeerId from, const AssetMessage& message) {
    std::visit(Overloaded{
                   [&](const WhoHolds& question) { m_sender.hear(from, question); },
                   [&](const SendMe& request) { m_sender.hear(from, request); },
                   [&](const BundleReady& label) { m_fetcher.hear(from, label); },
                   [&](const Holdings& answer) {
                       m_fetcher.hear(from, answer);
                       for (const AssetName& name : answer.held) {
                           if (m_handover && m_members.contains(from) && m_handover->asked.contains(name)) {
                               m_handover->heldBy[from].insert(name);
                           }
                       }
                   },
               },
               message);
}

void AssetExchange::followMembers() {
    for (PeerId gone : m_met - m_members) {
        m_fetcher.forget(gone);
        m_sender.forget(gone);
    }
    for (PeerId newcomer : m_members - m_met) {
        m_fetcher.meet(newcomer);
        if (m_handover) {
            askWhoHolds(m_context, newcomer, m_handover->asked.values());
        }
    }
    m_met = m_members;
}

void AssetExchange::tick() {
    followMembers();
    m_sender.tick();
    m_fetcher.tick();
    if (m_historyScans == 0 && m_fetcher.isSettled()) {
        for (const auto& then : std::exchange(m_awaitingSettling, {})) {
            then();
        }
    }
    if (m_handover) {
        handOver();
    }
}

void AssetExchange::whenSettled(std::function<void()> then) {
    m_awaitingSettling.append(std::move(then));
    tick();
}

void AssetExchange::whenHandedOver(std::function<void()> then) {
    m_handover = {std::move(then), m_context.clock()};
    tick();
}

void AssetExchange::cutHandoverShort() {
    if (m_handover) {
        std::exchange(m_handover, {})->then();
    }
}

void AssetExchange::handOver() {
    const QSet<AssetName> unasked = m_fetcher.held() - m_handover->asked;
    m_handover->asked.unite(unasked);
    QSet<AssetName> onlyOurs = m_handover->asked;
    for (PeerId member : std::as_const(m_members)) {
        askWhoHolds(m_context, member, unasked.values());
        onlyOurs.subtract(m_handover->heldBy.value(member));
    }
    if (m_sender.isSending()) {
        m_handover->progressAt = m_context.clock();
    }
    const bool isSafe = onlyOurs.isEmpty() && !m_fetcher.isLookingInStore();
    if (m_members.isEmpty() || isSafe || m_context.clock() - m_handover->progressAt > answerTimeout) {
        cutHandoverShort();
    }
}

} // namespace diorama
