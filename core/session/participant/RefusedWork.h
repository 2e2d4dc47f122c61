// One's own work that the room takes away because its rules change under one's hands: Edits that were on
// their way, Edits that build on what has been taken back, and steps that an owner's return overrules.
//
// When the rules may have cost something, the work is *in doubt*, and nothing is published. So the window
// goes on with the Model that it has, and the journal with the one on which the waiting Edits can be
// replayed. Once all those Edits are settled, they are applied to that Model, which gives the scene as their
// author meant it. If the room has less, that is stored apart. Only then is the room's Model published.
#pragma once

#include "core/session/participant/OwnWork.h"

namespace diorama {

class RefusedWork {
public:
    RefusedWork(Background background, OwnWork::KeepApart keepApart)
        : m_background(std::move(background)), m_keepApart(std::move(keepApart)) {}

    /// The journal has been given this Model, and these outcomes.
    void noteJournaled(const Model& model, const QList<Outcome>& outcomes);
    /// An Edit may have been made before the window heard that a doubt was over. The doubt then begins anew,
    /// and this returns the Model that the journal must go back to. Otherwise it returns null.
    const Model* noteSubmitted(const Submission& submission);
    /// For every outcome in a room with owners. A Model that is set aside is judged as a whole, by OwnWork.
    void noteOutcome(const Outcome& outcome, const Model& room, bool isOwnSetAside);
    /// The Replica has got the room's Model.
    void noteLeap() { m_hasMetOthers = true; }
    void noteKeptApart(const OwnWork::KeptApart& kept);

    /// Call it before publishing. It finds out whether there is a doubt.
    void review(const Model& room);
    /// Call it when none of one's own Edits is on its way. `outcomes` are those that are yet to be published.
    void settle(const Model& room, const QList<Outcome>& outcomes, const Person& me, const PublicKey& key);

    /// Whether the room's Model may be published.
    bool isSafe() const { return !m_isInDoubt && !m_isStoring; }
    bool isStoring() const { return m_isStoring; }
    std::optional<OwnMerge> takeReport();

private:
    /// The scene as its author meant it when the last doubt ended.
    struct Former {
        Model model;
        /// An Edit that was made under one of these was made on that.
        QList<std::shared_ptr<const RoomRules>> rules;
    };

    const Background m_background;
    const OwnWork::KeepApart m_keepApart;

    /// What `m_edits` were made on. Nothing until the first Model has been published.
    std::optional<Model> m_base;
    std::deque<Submission> m_edits;
    std::optional<Former> m_former;
    std::optional<OwnWork::KeptApart> m_keptApart;
    /// Since the last review, the Model has been replaced, or has taken in another's rules or work.
    bool m_hasMetOthers = false;
    bool m_mayBeOverruled = false;
    bool m_isInDoubt = false;
    bool m_isStoring = false;
    QList<OwnMerge> m_reports;
};

} // namespace diorama
