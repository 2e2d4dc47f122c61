// Gathers outcomes into the updates that a session's owner is given.
#pragma once

#include "core/session/SharedModel.h"

namespace diorama {

class Publisher {
public:
    void note(Outcome outcome) { m_outcomes.append(std::move(outcome)); }
    /// The Model has been replaced, so the outcomes alone do not lead on from the one that was last
    /// published.
    void noteLeap() { m_hasLeapt = true; }

    bool hasNews() const { return m_hasLeapt || !m_outcomes.isEmpty(); }
    /// Those that are yet to be published.
    const QList<Outcome>& outcomes() const { return m_outcomes; }
    bool hasPublished() const { return m_hasPublished; }

    /// What led up to the first update is no news, so that one has only the outcomes of `self`'s own Edits.
    ModelUpdate takeUpdate(const Model& model, PeerId self);

private:
    QList<Outcome> m_outcomes;
    Scene m_published;
    bool m_hasLeapt = true;
    bool m_hasPublished = false;
};

} // namespace diorama
