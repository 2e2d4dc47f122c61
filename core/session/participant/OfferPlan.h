// What a newcomer does next with the Model that it has set aside. It is worked out in the background.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

struct OfferRequest {
    Model own;
    Model room;
    /// All that a JoinRules or a step for the rules' sake needs, but for the Edit.
    Submission heading;
    bool hasDrifted = false;
    /// Even if its Model is provisional.
    bool isProject = false;
    /// By the rulings that the room has now.
    bool isJudged = false;
};

/// With none of these, the room has all that there is.
struct OfferPlan {
    /// Why the Model has to be stored apart first, if it has.
    QString refusal;
    bool isOtherProject = false;
    /// What is left of it under the room's rules, which takes its place.
    std::optional<Model> allowed;
    /// The rules go ahead of the work.
    std::optional<Submission> rules;
    std::optional<Merge> offer;
};

/// The `failure` of a MergeReport that has an `otherProject`.
QString otherProjectReason();
/// For work that someone else's step has taken back for the rules' sake.
QString overruledReason();

OfferPlan planOffer(const OfferRequest& request);

} // namespace diorama
