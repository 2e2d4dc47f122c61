// The part of `update` that holds one Submission to the rules of a room with owners.
#pragma once

#include "core/edit/Update.h"
#include "core/edit/rules/RoomRules.h"

namespace diorama {

class Warden {
public:
    /// The Model must have rules.
    Warden(const Model& model, Actor actor)
        : m_model(model), m_rules(model.rules), m_actor(std::move(actor)) {}

    const Actor& actor() const { return m_actor; }

    /// What can be said before the Edit is tried.
    Result<> checkEdit(const Edit& edit) const;
    /// The Model's scene shows the patch already.
    Result<> checkStep(const Edit& edit, const Patch& patch) const;
    Result<> checkTravel(StepId target) const;
    /// The locks are for the newcomer to apply, since only it can tell whose work it carries: see Reunion.h.
    Result<> checkMerge(const Merge& merge, const Model& merged, const Patch& patch) const;

private:
    Result<> checkWay(StepId from, StepId to, const Scene& start) const;
    Result<> checkOwnStep(StepId step) const;

    const Model& m_model;
    const RulesRef m_rules;
    const Actor m_actor;
};

} // namespace diorama
