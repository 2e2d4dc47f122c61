#include "core/edit/rules/Reunion.h"

#include "core/base/Text.h"
#include "core/edit/Address.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/edit/rules/Remarks.h"
#include "core/edit/rules/TakeBack.h"
#include "core/scene/Hierarchy.h"

#include <algorithm>

namespace diorama {
namespace {

/// Its founder has been alone in it, and has done nothing.
bool isBareClaim(const Model& model) {
    return model.rules && model.history.size() == 0 && model.rules->people().size() == 1;
}

/// It may be what people began while they waited for the room's owner. Nothing tells that from a room of
/// equals that has been begun from nothing and has not yet been put away.
bool isFreshStart(const Model& model) {
    return !model.rules && (model.history.size() == 0 || model.isProvisional);
}

bool hasSeveralAuthors(const History& history) {
    for (const History::Entry& entry : history.entries()) {
        if (entry.step->author.id != history.at(0).step->author.id) {
            return true;
        }
    }
    return false;
}

/// Once it has pruned revisions, an Edit that has none may be an old one.
bool hasAllRevisions(const Model& model) {
    return model.lineage.revisions().size() < 2 * model.history.cap().steps;
}

bool sharesAStep(const Model& one, const Model& other) {
    for (const History::Entry& entry : one.history.entries()) {
        if (other.history.find(entry.step->id)) {
            return true;
        }
    }
    return false;
}

/// Whether the later change took back what the earlier one did to that node.
bool takesBack(const Change& later, const Change& earlier) {
    if (!later.before || !later.after) {
        return !later.before == !earlier.after;
    }
    if (!earlier.after || earlier.after->kind != later.before->kind) {
        return false;
    }
    if (!earlier.before || earlier.before->kind != earlier.after->kind ||
        later.before->kind != later.after->kind) {
        // Values that a node was made with are never taken back one by one.
        return later.before->kind != later.after->kind;
    }
    const QList<Address> written = differingAddresses(*earlier.before, *earlier.after);
    const QList<Address> overwritten = differingAddresses(*earlier.after, *later.before);
    return std::ranges::any_of(differingAddresses(*later.before, *later.after), [&](const Address& address) {
        return written.contains(address) && !overwritten.contains(address);
    });
}

/// Whether that step, which was made for the rules' sake, took back work of this person's that `own` has.
bool hasOverruled(const Step& step, const Model& own, PersonId person) {
    QHash<Key, const Change*> changes;
    for (const Change& change : step.patch) {
        changes.insert(change.key(), &change);
    }
    const auto isTakenBack = [&](const Change& earlier) {
        const Change* later = changes.value(earlier.key());
        return later && takesBack(*later, earlier);
    };
    for (const History::Entry& entry : own.history.entries()) {
        const Step& earlier = *entry.step;
        if (earlier.author.id == person && earlier.label.verb != Verb::Merge &&
            earlier.label.verb != Verb::Overrule && std::ranges::any_of(earlier.patch, isTakenBack)) {
            return true;
        }
    }
    return false;
}

QList<const Step*> overrulingsNewTo(const Seen& seen, const Model& later) {
    QList<const Step*> steps;
    for (const History::Entry& entry : later.history.entries()) {
        if (entry.step->label.verb == Verb::Overrule && !seen.has(entry.step->id)) {
            steps.append(entry.step.get());
        }
    }
    return steps;
}

bool wasSavedFrom(const Model& file, const Model& room) {
    const Digest start = file.history.sceneAt({});
    return start != Scene().digest() && !room.history.stepWithScene(start).value_or(StepId()).isNull();
}

class DeedJudge {
public:
    DeedJudge(const Model& judged, const RoomRules& joined, const OtherSide& other,
              const std::optional<Actor>& bringer)
        : m_model(judged), m_joined(joined), m_other(other), m_bringer(bringer), m_scene(judged.scene),
          m_at(judged.history.current()) {}

    /// Nothing unless the joined rules are the first to forbid it.
    std::optional<QString> objection(const Deed& deed) {
        const Actor actor = actorOf(deed);
        // What was taken back for the rules' sake is nobody's own doing.
        if (actor.role == RoomRole::Owner ||
            (deed.type == Deed::Type::Made && deed.step->label.verb == Verb::Overrule)) {
            return {};
        }
        applyPatch(m_scene, m_model.history.patchBetween(std::exchange(m_at, deed.reached), deed.reached));
        Scene before = m_scene;
        applyPatch(before, inverted(deed.patch));
        Result<> now = checkDeed(m_joined, actor, deed, before, m_other.enclosures);
        if (now && !m_model.rules && deed.type == Deed::Type::Made && concernsRemarks(deed.patch)) {
            now = checkRemarks(m_joined, actor, before, History(), deed.patch, deed.step->label.verb);
        }
        if (now) {
            return {};
        }
        const RoomRules* own = m_model.rules.get();
        const bool wasTakenBefore =
            own && !checkDeed(*own, {actor.key, actor.person, own->roleOf(actor.key)}, deed, before, {});
        return wasTakenBefore ? std::nullopt : std::optional(now.error());
    }

private:
    Actor actorOf(const Deed& deed) const {
        const bool isMade = deed.type == Deed::Type::Made;
        const Person given = isMade ? deed.step->author : Person{{}, deed.doer};
        if (!m_model.rules) {
            // Nothing was signed, so an id can be held against its bearer, but makes nobody an owner.
            const PublicKey key = isMade ? m_joined.keyOf(given.id) : m_joined.keyNamed(given.name);
            const Actor named{key, given, std::max(m_joined.roleOf(key), RoomRole::Editor)};
            const bool isBarred = !key.isNull() && named.role > RoomRole::Editor;
            return m_bringer && !isBarred ? *m_bringer : named;
        }
        const PublicKey key = isMade ? m_model.rules->keyOf(given.id) : m_model.rules->keyNamed(given.name);
        return {key,
                {isMade ? given.id : m_model.rules->actorOf(key).person.id, given.name},
                m_joined.roleOf(key)};
    }

    Result<> checkDeed(const RoomRules& rules, const Actor& actor, const Deed& deed, const Scene& before,
                       const Enclosures& enclosures) const {
        const Step* target = deed.step.get();
        if (deed.type == Deed::Type::Made) {
            const History::Entry* reverted = m_model.history.find(deed.step->label.reverted);
            target = reverted && deed.step->label.verb == Verb::Revert ? reverted->step.get() : nullptr;
        }
        return checkRights(rules, actor, before, m_scene, deed.patch, enclosures).and_then([&] {
            return target && actor.role != RoomRole::Owner ? checkIsOwnStep(rules, actor, *target)
                                                           : Result<>();
        });
    }

    const Model& m_model;
    const RoomRules& m_joined;
    const OtherSide& m_other;
    const std::optional<Actor>& m_bringer;
    Scene m_scene;
    StepId m_at;
};

} // namespace

Prevailing prevailingRules(const Model& newcomer, const Model& room) {
    if (!newcomer.rules && !room.rules) {
        return Prevailing::Room;
    }
    if (newcomer.rules && room.rules && newcomer.rules->id() == room.rules->id()) {
        return Prevailing::Both;
    }
    const bool isRelated = areRelated(newcomer, room);
    if (isBareClaim(newcomer)) {
        return !room.rules && room.history.size() == 0 && isRelated ? Prevailing::Newcomer : Prevailing::Room;
    }
    const bool outweighsClaim = isBareClaim(room) && hasSeveralAuthors(newcomer.history);
    if ((isFreshStart(newcomer) && !outweighsClaim) ||
        (!newcomer.rules && (wasSavedFrom(newcomer, room) || sharesAStep(newcomer, room)))) {
        return Prevailing::Room;
    }
    if (mayReplaceRules(room) && (room.isProvisional || isRelated)) {
        return Prevailing::Newcomer;
    }
    return newcomer.isBlank() ? Prevailing::Room : Prevailing::Neither;
}

bool mayReplaceRules(const Model& room) {
    return isBareClaim(room) || isFreshStart(room);
}

Seen takenBy(const Model& model) {
    if (!hasAllRevisions(model)) {
        return model.seen;
    }
    Seen taken;
    for (const Revision& revision : model.lineage.revisions()) {
        if (!revision.edit.isNull()) {
            taken.add(revision.edit);
        }
    }
    return taken;
}

QList<EditId> skippedBy(const Model& other, const Model& own) {
    QList<EditId> skipped;
    if (!hasAllRevisions(other)) {
        return skipped;
    }
    QSet<EditId> applied;
    for (const Revision& revision : other.lineage.revisions()) {
        applied.insert(revision.edit);
    }
    for (const Revision& revision : own.lineage.revisions()) {
        if (!revision.edit.isNull() && other.seen.has(revision.edit) && !applied.contains(revision.edit) &&
            !other.history.find(revision.edit)) {
            skipped.append(revision.edit);
        }
    }
    return skipped;
}

OtherSide OtherSide::of(const Model& other, const Model& judged, const RoomRules& joined) {
    OtherSide side{other.seen, skippedBy(other, judged), {}};
    if (!side.skipped.isEmpty()) {
        // A watcher's refused Edit makes all their earlier ones count as seen, even those that never came.
        const Seen taken = takenBy(other);
        side.skipped.removeIf([&](EditId edit) { return joined.hadTaken(edit) && !taken.has(edit); });
    }
    const Scene scene = other.sceneAt(other.history.head()).value_or(other.scene);
    for (const auto& lock : joined.locks()) {
        for (Key key : withDescendants(scene, {lock.first})) {
            if (judged.scene.contains(key) && lockAround(joined, scene, key) == lock.first &&
                lockAround(joined, judged.scene, key) != lock.first) {
                side.enclosures.insert(key, lock.first);
            }
        }
    }
    return side;
}

Judgement judgeDeeds(const Model& judged, const RoomRules& joined, const OtherSide& other,
                     const std::optional<Actor>& bringer) {
    const QSet<EditId> skipped(other.skipped.begin(), other.skipped.end());
    const auto isUntaken = [&](EditId edit) {
        return (!other.seen.has(edit) && !joined.hadTaken(edit)) || skipped.contains(edit);
    };
    Judgement judgement{deedsFrom(judged, [&](const Revision& revision) { return isUntaken(revision.edit); }),
                        {}};
    DeedJudge judge(judged, joined, other, bringer);
    for (Deed& deed : judgement.deeds) {
        if (const auto objection = isUntaken(deed.cause) ? judge.objection(deed) : std::nullopt) {
            deed.isUnwanted = true;
            judgement.reason = judgement.reason.isEmpty() ? *objection : judgement.reason;
        }
    }
    return judgement.reason.isEmpty() ? Judgement() : judgement;
}

Result<Model> overruled(const Model& model, const Judgement& judgement, Step heading) {
    if (judgement.deeds.isEmpty()) {
        return model;
    }
    TransformTable transforms;
    heading.label = {Verb::Overrule};
    return withDeedsTakenBack(model, judgement.deeds, heading, transforms);
}

bool hasTakenBackFrom(const Model& later, const Model& own) {
    return !overrulingsNewTo(own.seen, later).isEmpty() || !skippedBy(later, own).isEmpty();
}

bool wasOverruledIn(const Model& later, const Model& own, PersonId person) {
    const auto overrules = [&](const Step* step) { return hasOverruled(*step, own, person); };
    const auto isGone = [&](const Change& change) {
        return change.after && !later.scene.contains(change.key());
    };
    const auto isMissed = [&](EditId edit) {
        const History::Entry* entry = own.history.find(edit);
        return entry && entry->step->author.id == person && std::ranges::any_of(entry->step->patch, isGone);
    };
    return std::ranges::any_of(overrulingsNewTo(own.seen, later), overrules) ||
           std::ranges::any_of(skippedBy(later, own), isMissed);
}

Model withAuthorsVouchedFor(Model model, const Model& room, const Actor& bringer) {
    const RoomRules& rules = *room.rules;
    const History history = model.history;
    const auto isBarred = [&](const PublicKey& key) {
        return !key.isNull() && key != bringer.key && rules.roleOf(key) > RoomRole::Editor;
    };
    for (History::Entry entry : history.entries()) {
        Step step = *entry.step;
        const bool isKnown =
            !rules.keyOf(step.author.id).isNull() || !rules.keyNamed(step.author.name).isNull();
        if (isKnown && !isBarred(rules.keyOf(step.author.id)) && !room.seen.has(step.id) &&
            step.author != bringer.person) {
            step.author = bringer.person;
            entry.step = std::make_shared<const Step>(std::move(step));
            model.history.replace(std::move(entry));
        }
    }
    const Lineage lineage = std::exchange(model.lineage, {});
    for (Revision revision : lineage.revisions()) {
        const PublicKey key = rules.keyNamed(revision.author);
        if (!room.seen.has(revision.edit) && !key.isNull() && !isBarred(key)) {
            revision.author = bringer.person.name;
        }
        model.lineage.append(revision);
    }
    return model;
}

Result<Model> mergeUnderRules(Model room, Model other, const Step& heading,
                              const std::function<Result<Model>(const Model&, const Model&)>& merge) {
    const Prevailing prevailing = prevailingRules(other, room);
    if (prevailing == Prevailing::Neither) {
        return failure(Text::tr("the two do not have the same owners"));
    }
    const RulesRef rules = prevailing == Prevailing::Both   ? room.rules->joinedWith(*other.rules)
                           : prevailing == Prevailing::Room ? room.rules
                                                            : other.rules;
    const auto judged = [&](const Model& side, const Model& opposite,
                            const QString& purpose) -> Result<Model> {
        Step own = heading;
        own.id = {PeerId{quint64(digestOf((heading.id.toString() + purpose).toUtf8()))}, 1};
        const Judgement judgement =
            rules ? judgeDeeds(side, *rules, OtherSide::of(opposite, side, *rules)) : Judgement();
        return overruled(side, judgement, own).map([](Model model) {
            model.rules.reset();
            return model;
        });
    };
    const Result<Model> first = judged(room, other, "room");
    const Result<Model> second = judged(other, room, "other");
    if (!first || !second) {
        return first ? second : first;
    }
    return merge(*first, *second).map([&](Model merged) {
        merged.rules = rules;
        return merged;
    });
}

} // namespace diorama
