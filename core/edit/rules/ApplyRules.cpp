#include "core/edit/rules/ApplyRules.h"

#include "core/base/Text.h"
#include "core/edit/rules/Reunion.h"
#include "core/edit/rules/TakeBack.h"

namespace diorama {
namespace {

QString lackOfOwners() {
    return Text::tr("this room has no owners");
}

Step stepOf(const Submission& submission, Label label) {
    return {
        .id = submission.id, .author = submission.author, .label = std::move(label), .time = submission.time};
}

QList<Deed> deedsSince(const Model& model, StepId since) {
    bool hasRevision = false;
    for (const Revision& revision : model.lineage.revisions()) {
        hasRevision |= !since.isNull() && revision.edit == since;
    }
    // Revisions are pruned oldest first, so a step that has none came before them all.
    return deedsFrom(model, [since, isPast = !hasRevision](const Revision& revision) mutable {
        return std::exchange(isPast, isPast || revision.edit == since);
    });
}

/// A title does not say who gave it, or when, so both are told by the steps and undos of the same instance.
History withoutTitlesBy(const Model& model, const RevertAll& revert, const QList<Deed>& deeds) {
    QSet<PeerId> theirs;
    for (const History::Entry& entry : model.history.entries()) {
        if (entry.step->author.id == revert.of) {
            theirs.insert(entry.step->id.peer);
        }
    }
    std::map<PeerId, quint64> firstUnwanted;
    for (const Deed& deed : deeds) {
        // A step that makes a look at an old one final may be anyone's.
        if (deed.isUnwanted && (deed.type == Deed::Type::Made || !model.history.find(deed.cause))) {
            theirs.insert(deed.cause.peer);
            firstUnwanted.emplace(deed.cause.peer, deed.cause.number);
        }
    }
    History history = model.history;
    bool isPastSince = revert.since.isNull();
    for (History::Entry entry : model.history.entries()) {
        const auto isUnwanted = [&](const Naming& naming) {
            const auto first = firstUnwanted.find(naming.edit.peer);
            return theirs.contains(naming.edit.peer) &&
                   (isPastSince || (first != firstUnwanted.end() && naming.edit.number > first->second));
        };
        const StepId id = entry.step->id;
        if (QList<Naming> namings = entry.namings; namings.removeIf(isUnwanted) > 0) {
            entry.setNamings(namings);
            history.replace(std::move(entry));
        }
        isPastSince |= id == revert.since;
    }
    return history;
}

} // namespace

Result<> applyOwning(Model& model, const Submission& /*submission*/, const Rule& rule,
                     TransformTable& /*transforms*/) {
    if (rule.rulings.isEmpty()) {
        return {};
    }
    if (!model.rules || model.rules->id() != rule.roomId) {
        return failure(lackOfOwners());
    }
    return model.rules->with(rule.rulings, takenBy(model)).map([&](const RulesRef& rules) {
        model.rules = rules;
    });
}

Result<> applyOwning(Model& model, const Submission& submission, const JoinRules& join,
                     TransformTable& transforms) {
    const bool isSameRoom = model.rules && join.rules && model.rules->id() == join.rules->id();
    if (!isSameRoom && !mayReplaceRules(model)) {
        return failure(Text::tr("the two do not have the same owners"));
    }
    const RulesRef rules = isSameRoom ? model.rules->joinedWith(*join.rules) : join.rules;
    const bool hasNews = rules && !(isSameRoom && rules->rulingsDigest() == model.rules->rulingsDigest());
    const Judgement judgement = hasNews ? judgeDeeds(model, *rules, *join.side) : Judgement();
    if (!judgement.deeds.isEmpty()) {
        const Result<Model> next =
            withDeedsTakenBack(model, judgement.deeds, stepOf(submission, {Verb::Overrule}), transforms);
        if (transforms.lacksAnswers()) {
            return {};
        }
        // The rules hold from now on, even if there is no room for the step.
        model = next.value_or(model);
    }
    model.rules = rules;
    return {};
}

Result<> applyOwning(Model& model, const Submission& submission, const RevertAll& revert,
                     TransformTable& transforms) {
    if (!model.rules) {
        return failure(lackOfOwners());
    }
    if (!model.history.contains(revert.since)) {
        return failure(Text::tr("that step is not in the history"));
    }
    const PublicKey key = model.rules->keyOf(revert.of);
    QString name = key.isNull() ? QString() : model.rules->actorOf(key).person.name;
    QHash<QString, bool> isTheirName;
    QList<Deed> deeds = deedsSince(model, revert.since);
    for (Deed& deed : deeds) {
        if (deed.type == Deed::Type::Made) {
            deed.isUnwanted = deed.step->author.id == revert.of && deed.step->label.verb != Verb::Overrule;
        } else {
            if (!isTheirName.contains(deed.doer)) {
                isTheirName.insert(deed.doer, !key.isNull() && model.rules->keyNamed(deed.doer) == key);
            }
            deed.isUnwanted = isTheirName.value(deed.doer);
        }
        name = deed.isUnwanted ? deed.doer : name;
    }
    Model untitled = model;
    untitled.history = withoutTitlesBy(model, revert, deeds);
    const Result<Model> next =
        withDeedsTakenBack(untitled, deeds, stepOf(submission, {Verb::RevertAll, name}), transforms);
    return next.map([&](const Model& done) { model = transforms.lacksAnswers() ? model : done; });
}

} // namespace diorama
