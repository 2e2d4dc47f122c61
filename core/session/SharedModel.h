// The room's Model as one window or script sees it: read it, submit Edits, and hear what became of them.
#pragma once

#include "core/edit/Update.h"

#include <QObject>

#include <deque>

namespace diorama {

/// What has happened since the last one.
struct ModelUpdate {
    Model model;
    Patch patch;
    QList<Outcome> outcomes;
    /// Whether the outcomes alone lead from the last Model to this one. They do not through a rejoin.
    bool isContinuous = false;
};

class SharedModel : public QObject {
    Q_OBJECT

public:
    SharedModel(PeerId peer, const Person& me, const std::optional<KeyPair>& keys = {})
        : m_peer(peer), m_given(me), m_me(me), m_keys(keys) {}

    /// Never optimistic: it holds only what has come out of the session.
    const Model& model() const { return m_model; }
    /// The Model plus one's own waiting Edits, which is what the next Edit is worked out from.
    const Model& draft() const;

    /// Those that this person has yet to settle, as of the draft.
    QList<Conflict> conflicts() const { return draft().conflictsOf(m_me.id); }

    PeerId peer() const { return m_peer; }
    /// As the room shows this person. In a room with owners, a name that is another's has a tag.
    const Person& me() const { return m_me; }
    /// What they call themselves, and take along to other rooms.
    const QString& givenName() const { return m_given.name; }
    const std::optional<KeyPair>& keys() const { return m_keys; }
    /// Nothing in a room of equals.
    std::optional<RoomRole> role() const;
    KeySource& freshKeys() { return m_freshKeys; }

    /// Every Edit is `settled` exactly once, and never from within this call.
    EditId submit(Edit edit);
    qsizetype waitingCount() const { return std::ssize(m_waiting); }
    /// Of the latest Edit that was submitted here; zero before the first.
    quint64 lastEditNumber() const { return m_lastNumber; }

signals:
    /// One's own Edit now waits, so the draft has changed.
    void submitted(diorama::EditId id);
    /// `model()` is new. The patch leads from the last scene to this one, through any number of Edits or a
    /// rejoin. It is empty if only the history has changed.
    void changed(const diorama::Patch& patch);
    /// For each Edit by anyone, in the session's order, after `changed`.
    void settled(const diorama::Outcome& outcome);

protected:
    virtual void send(const Submission& submission) = 0;
    /// For the steps that its Edits make.
    virtual WallTime wallTime() const { return {}; }
    void publish(ModelUpdate update);

private:
    PeerId m_peer;
    Person m_given;
    Person m_me;
    std::optional<KeyPair> m_keys;
    KeySource m_freshKeys;
    quint64 m_lastNumber = 0;
    Model m_model;
    std::deque<Submission> m_waiting;
    /// The Model with the first `m_drafted` waiting Edits applied; made when it is asked for.
    mutable std::optional<Model> m_draft;
    mutable size_t m_drafted = 0;
};

} // namespace diorama
