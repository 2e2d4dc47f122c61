// Keeps every member supplied with the meshes and pictures that the room's scene and history name. It works
// beside the turns, which never wait for it.
#pragma once

#include "core/session/SessionStatus.h"
#include "core/session/SharedModel.h"
#include "core/session/assets/AssetFetcher.h"
#include "core/session/assets/AssetSender.h"

namespace diorama {

class AssetExchange {
public:
    AssetExchange(SessionContext context, const Blobs& blobs, AssetFetcher::Listeners listeners);

    /// These two only take note, so the Participant may call them.
    void follow(const ModelUpdate& update);
    void setMembers(const QList<MemberStatus>& members);

    void hear(PeerId from, const AssetMessage& message);
    void tick();

    /// Calls back once all that a member holds has arrived.
    void whenSettled(std::function<void()> then);
    /// Calls back once someone who stays holds all that we do, or nobody is taking it.
    void whenHandedOver(std::function<void()> then);
    void cutHandoverShort();

private:
    struct Handover {
        std::function<void()> then;
        Time progressAt;
        QSet<AssetName> asked;
        QHash<PeerId, QSet<AssetName>> heldBy;
    };

    void followMembers();
    void handOver();

    const SessionContext m_context;
    AssetSender m_sender;
    AssetFetcher m_fetcher;
    /// All but oneself.
    QSet<PeerId> m_members;
    QSet<PeerId> m_met;
    int m_historyScans = 0;
    QList<std::function<void()>> m_awaitingSettling;
    std::optional<Handover> m_handover;
};

} // namespace diorama
