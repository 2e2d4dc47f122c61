// What an instance brings to a room: the Model that it had before it took the room's, and perhaps a seed. It
// holds on to that Model until the room has it, or it has been stored elsewhere.
#pragma once

#include "core/session/SessionStatus.h"
#include "core/session/participant/OfferPlan.h"
#include "core/session/participant/Outbox.h"

namespace diorama {

/// What became of an instance's own Model.
struct OwnMerge {
    EditId id;
    Model own;
    /// Without the recovery file of a merge that only has conflicts, which is not needed to keep the work.
    MergeReport report;
};

/// A stale offer is made anew, since the room may have changed while it was on its way. If the room has not,
/// a new offer would be the same one, so the work is kept apart. So it is after this many, whatever the
/// cause.
inline constexpr int maxStaleOffers = 20;

class OwnWork {
public:
    /// Stores a Model that cannot go into the room, and says where. It runs in the background.
    using KeepApart = std::function<QString(const Model&)>;

    struct KeptApart {
        /// With the Edits that were waiting.
        Model model;
        QString reason;
    };

    OwnWork(PeerId self, Person me, std::optional<Model> seed, Replica& replica, Outbox& outbox,
            Background background, KeepApart keepApart);

    /// The Replica is about to get the room's Model, so its own is set aside, unless one already is.
    void setAside();
    /// Null if the Replica's Model is this instance's own.
    const Model* modelSetAside() const { return m_own ? &*m_own : nullptr; }
    void noteDrift() { m_hasDrifted = true; }
    void regardAsProject() { m_isProject = true; }
    void dropSeed() { m_seed.reset(); }
    /// It becomes the owner if it finds the room empty before it has been welcomed or has made a step.
    void intendToOwn() { m_mayClaim = true; }
    /// Call it after `settleAlone`. Returns whether it has given the Replica's Model rules.
    bool claim(bool isBlind);
    /// What has been kept apart since the last call, if anything has.
    std::optional<KeptApart> takeKeptApart() { return std::exchange(m_keptApart, {}); }
    EditId nextId() { return {m_author, ++m_lastNumber}; }

    /// Nobody is there, so a blank Model simply becomes the seed. `isBlind` says that the room is out of
    /// reach, and may yet turn out to have a scene of its own.
    void settleAlone(bool isBlind);

    /// Offers what was set aside to the Replica's Model, and then the seed. Returns whether it has done
    /// anything.
    bool advance(Outbox::Route route, WallTime now);
    bool isDone() const { return m_stage == Stage::Idle && !m_own && !m_seed && !needsIntroducing(); }
    /// For every outcome. Returns whether it is of an offer that was stale, which nobody else need hear of.
    bool hear(const Outcome& outcome);

    bool hasSeeded() const { return m_hasSeeded; }
    std::optional<OwnMerge> takeMerge() {
        return m_merges.isEmpty() ? std::nullopt : std::optional(m_merges.takeFirst());
    }

private:
    enum class Stage { Idle, Preparing, Prepared, Offered, KeepingApart, Seeding, Introducing };

    struct RoomState {
        Digest digest{};
        Seen seen;
    };

    /// Only once the Replica's Model covers it, or it has been kept apart.
    void dropOwn();
    /// The room covers it, but may have taken back some of it since it was judged.
    void finishMerging();
    void prepareOffer(WallTime now);
    void follow(const OfferPlan& plan);
    /// With nothing allowed, it is done with its own Model.
    void goOnWith(const std::optional<Model>& allowed);
    /// It goes on with `allowed`, if there is any.
    void keepApart(const QString& reason, bool isOtherProject, const std::optional<Model>& allowed = {});
    bool needsIntroducing() const;
    void submit(Submission submission, Outbox::Route route);

    const PeerId m_self;
    const PeerId m_author;
    const Person m_me;
    Replica& m_replica;
    Outbox& m_outbox;
    const Background m_background;
    const KeepApart m_keepApart;
    Stage m_stage = Stage::Idle;
    std::optional<Model> m_own;
    std::optional<Model> m_seed;
    /// With no id for a Merge, which is numbered as it leaves.
    Submission m_offer;
    EditId m_awaited;
    /// The rulings by which `m_own` has been judged.
    Digest m_judgedBy{};
    /// What the room had seen by then.
    Seen m_seenWhenJudged;
    quint32 m_rulesEdits = 0;
    bool m_hasIntroduced = false;
    bool m_mayClaim = false;
    std::optional<KeptApart> m_keptApart;
    RoomState m_offeredTo;
    int m_staleOffers = 0;
    /// Counts offers, so that one for a room that has since been left is passed over.
    int m_offers = 0;
    quint64 m_lastNumber = 0;
    bool m_hasDrifted = false;
    /// Even if its Model is provisional.
    bool m_isProject = false;
    bool m_hasSeeded = false;
    bool m_isSeededBlindly = false;
    QList<OwnMerge> m_merges;
};

} // namespace diorama
