// One's own Edits, from being submitted until they have applied. They apply in order, whatever becomes of the
// room meanwhile.
//
// An Edit is *held*, then *encoded*, *sent* to lockstep, and *applying* once lockstep has delivered it. With
// nobody to send it to, it goes from held straight to applying. If it turns out stale, so do all that are on
// their way behind it, because each names the one before. When the last of those has come back, they are
// worked out again and held anew, ahead of the rest.
#pragma once

#include "core/session/participant/Replica.h"

namespace diorama {

class Outbox {
public:
    enum class Route {
        /// Straight to this instance's own Model.
        Direct,
        Turns,
    };

    Outbox(PeerId self, std::optional<KeyPair> keys, Replica& replica, Background background)
        : m_self(self), m_keys(keys), m_replica(replica), m_background(std::move(background)) {}

    /// Null if this instance has none.
    PublicKey publicKey() const { return m_keys ? m_keys->publicKey() : PublicKey(); }

    void hold(Submission submission) { m_held.push_back(std::move(submission)); }
    const std::deque<Submission>& held() const { return m_held; }
    bool isEmpty() const;

    /// Sets the held Edits on their way. Returns whether there were any that could go.
    bool releaseHeld(Route route);
    /// For the session's own Merge or seed, which goes ahead of the held Edits and is never sent again.
    void release(Submission submission, Route route);

    /// The next input that lockstep has not been given, if it is ready. In a room with owners it holds as
    /// many Edits as are ready and fit in a turn.
    std::optional<QByteArray> nextInput();
    /// Lockstep has delivered the oldest input that was sent. Returns what is known of its Edits so far.
    QList<Outcome> takeDelivered();
    /// Removes one of the inputs that were sent, counted from the oldest. It must be a single Edit.
    std::optional<Submission> withdraw(qsizetype index);
    /// Lockstep has dropped its inputs, so those that it had go the direct way.
    void redirect();

    /// For every outcome, in order. Returns whether it is one's own stale Edit, which will be sent again.
    bool takeBack(const Outcome& outcome);

private:
    struct Encoding {
        Submission submission;
        /// Empty until it is encoded.
        QByteArray input;
    };

    void applyDirectly(Submission submission);
    void reworkStale();
    quint64 lastOnItsWay(PeerId author) const;

    const PeerId m_self;
    const std::optional<KeyPair> m_keys;
    Replica& m_replica;
    const Background m_background;
    std::deque<Submission> m_held;
    std::deque<Encoding> m_encoding;
    std::deque<Submission> m_sent;
    /// How many of those are in each input.
    std::deque<qsizetype> m_sentCounts;
    std::deque<Submission> m_applying;
    QList<Submission> m_stale;
    bool m_isReworking = false;
};

/// For one's own Edit, before anything is known of what becomes of it.
Outcome outcomeOf(const Submission& own);
Outcome refusalOf(const Submission& own, const QString& reason);

} // namespace diorama
