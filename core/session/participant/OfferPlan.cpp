#include "core/session/participant/OfferPlan.h"

#include "core/base/Text.h"
#include "core/edit/Premise.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/edit/rules/Reunion.h"

#include <algorithm>

namespace diorama {
namespace {

OfferPlan bringingRules(const OfferRequest& request, const Model& own, const RulesRef& joined) {
    const OtherSide side = joined ? OtherSide::of(own, request.room, *joined) : OtherSide();
    Submission submission = request.heading;
    submission.edit = JoinRules{own.rules, std::make_shared<const OtherSide>(side)};
    return {.rules = reworkedFor(request.room, submission)};
}

/// The room's rules hold all of the newcomer's by now.
OfferPlan judgingOwnWork(const OfferRequest& request, Model own) {
    const Model& room = request.room;
    const Actor me = room.rules->actorFor(request.heading.signer, request.heading.author);
    if (!own.rules) {
        own = withAuthorsVouchedFor(own, room, me);
    }
    const Judgement judgement = judgeDeeds(own, *room.rules, OtherSide::of(room, own, *room.rules), me);
    const bool losesWork = std::ranges::any_of(judgement.deeds, [&](const Deed& deed) {
        return deed.isUnwanted && (deed.type == Deed::Type::Made ? deed.step->author.id == me.person.id
                                                                 : deed.doer == me.person.name);
    });
    // Unsigned steps count as their bringer's, so a watcher would take back what others may yet bring.
    const bool losesUnsigned = !own.rules && !judgement.deeds.isEmpty();
    if (const Result<> mayEdit = checkIsEditor(me); (losesWork || losesUnsigned) && !mayEdit) {
        return {.refusal = mayEdit.error()};
    }
    const QString earlier = wasOverruledIn(room, own, me.person.id) ? overruledReason() : QString();
    const QString refusal = losesWork ? judgement.reason : earlier;
    if (isCoveredBy(own, room)) {
        return {.refusal = refusal};
    }
    Result<Model> allowed = overruled(
        own, judgement, {.id = request.heading.id, .author = me.person, .time = request.heading.time});
    if (!allowed) {
        return {.refusal = allowed.error()};
    }
    allowed->rules = room.rules;
    return {.refusal = refusal, .allowed = *allowed};
}

} // namespace

QString otherProjectReason() {
    return Text::tr("the room holds another project, which has nothing in common with this one");
}

QString overruledReason() {
    return Text::tr("an owner had changed the room's rules, and they do not allow it");
}

OfferPlan planOffer(const OfferRequest& request) {
    const Model& room = request.room;
    Model own = request.hasDrifted ? withUnseenStepsOf(request.own, room) : request.own;
    const Prevailing prevailing = prevailingRules(own, room);
    if (prevailing == Prevailing::Newcomer) {
        return bringingRules(request, own, own.rules);
    }
    if (prevailing == Prevailing::Neither) {
        return {.refusal = Text::tr("the two do not have the same owners"), .isOtherProject = true};
    }
    if (prevailing == Prevailing::Both) {
        if (const RulesRef joined = room.rules->joinedWith(*own.rules);
            joined->digest() != room.rules->digest()) {
            return bringingRules(request, own, joined);
        }
    } else if ((!own.isProvisional || request.isProject) && !areRelated(own, room)) {
        return {.refusal = otherProjectReason(), .isOtherProject = true};
    } else {
        own.rules.reset();
    }
    if (room.rules && !request.isJudged) {
        return judgingOwnWork(request, own);
    }
    std::optional<Merge> offer = offerMerge(own, room);
    if (offer && room.rules) {
        offer->rulings = room.rules->rulingsDigest();
    }
    return {.offer = offer};
}

} // namespace diorama
