#include "core/edit/merge/ApplyMerge.h"

#include "core/edit/Transaction.h"
#include "core/edit/history/Labelling.h"
#include "core/edit/merge/Blame.h"
#include "core/edit/merge/JoinHistories.h"
#include "core/edit/merge/JoinStamps.h"
#include "core/edit/merge/MergeBase.h"
#include "core/edit/merge/OpenConflicts.h"
#include "core/edit/merge/ThreeWay.h"

namespace diorama {
namespace {

/// Judges one Offer against the room as it stands, on a copy of its Model.
class Merger {
public:
    Merger(const Model& room, const Offer& offer, TransformTable& transforms)
        : m_room(room), m_offer(offer), m_transforms(transforms), m_joined(room),
          m_isRoomBehind(!offer.isUnrelated && offer.seen.hasAll(room.seen)) {}

    /// Returns false if the offer is stale.
    bool joinHistories() {
        std::optional<History> history = joinedHistory(m_room, m_offer);
        const auto& [head, headScene] = m_offer.head;
        if (!history || !history->contains(head) || history->sceneAt(head) != headScene) {
            return false;
        }
        m_joined.history = std::move(*history);
        QSet<RevisionId> held;
        for (const Revision& revision : m_room.lineage.revisions()) {
            held.insert(revision.id);
        }
        for (const Revision& revision : m_offer.revisions) {
            if (!held.contains(revision.id)) {
                m_joined.lineage.append(revision);
            }
        }
        m_base.emplace(m_joined, m_room.lineage.tip(), m_offer);
        return true;
    }

    Result<> mergeHeads() {
        const Result<Scene> ours = m_joined.sceneAt(m_joined.history.head());
        Result<Scene> other = m_joined.sceneAt(m_offer.head.step);
        if (!ours || !other) {
            return failure((ours ? other : ours).error());
        }
        m_ours = *ours;
        m_other = *other;
        const auto merge = [&](const Patch&) -> Result<MergedScene> {
            if (m_isRoomBehind || m_base->isOnlyBehind(MergeSide::Ours)) {
                return MergedScene{m_other, {}};
            }
            if (m_base->isOnlyBehind(MergeSide::Other)) {
                return MergedScene{m_ours, {}};
            }
            return mergeScenes(m_base->sideChanges(m_ours, m_other), m_ours, m_other, m_transforms);
        };
        return applyChecked(m_other, m_offer.headBridge).and_then(merge).map([&](MergedScene merged) {
            m_merged = std::move(merged);
        });
    }

    Result<Model> finish(const Submission& submission, Outcome& outcome) {
        Model model = m_joined;
        model.stamps =
            joinedStamps({m_ours, m_room.stamps, m_base->knownToRoom()},
                         {m_other, m_offer.stamps, m_base->knownToNewcomer()}, m_merged.scene, submission.id);
        model.seen.addAll(m_offer.seen);
        model.isProvisional &= m_offer.isProvisional;
        model.conflicts = withoutResolvedDoubts(stillOpenConflicts());
        outcome.effect = moveOn(model, submission);
        model.addRevision(submission.id, submission.author.name, m_room.lineage.tip(), m_offer.tip);
        model.history.prune();

        nameOtherAuthors(m_merged.conflicts, m_room, m_ours, m_offer.seen);
        const QList<Conflict> conflicts = openConflicts(model, m_merged.conflicts, submission);
        listForAuthors(model, conflicts);
        return checkRoomFor(model.history, 0)
            .and_then([&] { return conflicts.isEmpty() ? Result<>() : checkRoomForConflicts(model, {}); })
            .map([&] {
                outcome.conflicts = conflicts;
                outcome.target = model.history.current();
                outcome.patch = difference(m_room.scene, model.scene);
                return model;
            });
    }

private:
    /// Moves the scene and the history to the result. That takes a step only if both sides have changed
    /// something.
    Outcome::Effect moveOn(Model& model, const Submission& submission) const {
        History& history = model.history;
        const StepId roomHead = history.head();
        const StepId newcomerHead = m_offer.head.step;
        const bool isClean = m_merged.conflicts.isEmpty();
        const bool isNewcomers = m_merged.scene.digest() == m_other.digest() && m_offer.headBridge.isEmpty();
        const bool isRooms = m_merged.scene.digest() == m_ours.digest();
        const bool leadsOn =
            history.route(roomHead, newcomerHead).undone.isEmpty() && roomHead != newcomerHead;
        if (isClean && isRooms && !(isNewcomers && (m_isRoomBehind || leadsOn))) {
            return Outcome::Effect::CaughtUp;
        }
        model.scene = m_merged.scene;
        history.moveTo(roomHead);
        if (isClean && isNewcomers) {
            history.moveTo(newcomerHead);
            history.restorePosition({newcomerHead, newcomerHead, m_offer.position.redoAtStart});
            return Outcome::Effect::CaughtUp;
        }
        Step step{
            .id = submission.id, .author = submission.author, .patch = difference(m_ours, m_merged.scene)};
        const Patch named = step.patch.isEmpty() ? difference(m_ours, m_other) : step.patch;
        step.label = named.isEmpty() ? Label{Verb::Merge} : labelFor(submission.edit, named);
        step.sceneAfter = model.scene.digest();
        step.time = submission.time;
        history.record(std::move(step), newcomerHead);
        return Outcome::Effect::NewStep;
    }

    /// The newcomer may only have carried what is set aside. `opened` are the last of the Model's conflicts.
    void listForAuthors(Model& model, const QList<Conflict>& opened) const {
        const qsizetype first = model.conflicts.size() - opened.size();
        const auto authors = authorsOfSetAside(opened, m_joined.history, m_room.seen);
        for (qsizetype row = 0; row < opened.size(); ++row) {
            if (OpenConflict open = model.conflicts.at(first + row);
                authors[row] && authors[row] != open.owner) {
                open.owner = *authors[row];
                model.conflicts.append(open);
            }
        }
    }

    /// Once someone brings the history of a file, the merge itself decides whether its nodes were deleted.
    QList<OpenConflict> withoutResolvedDoubts(QList<OpenConflict> conflicts) const {
        QHash<RevisionId, bool> isExplained;
        conflicts.removeIf([&](const OpenConflict& open) {
            if (open.conflict.source != Verb::Open) {
                return false;
            }
            if (!isExplained.contains(open.revision)) {
                isExplained.insert(open.revision, m_base->explainsFilesOf(open.revision));
            }
            return isExplained.value(open.revision);
        });
        return conflicts;
    }

    QList<OpenConflict> stillOpenConflicts() const {
        const auto idsOf = [](const QList<OpenConflict>& conflicts) {
            QSet<ConflictId> ids;
            for (const OpenConflict& open : conflicts) {
                ids.insert(open.conflict.id);
            }
            return ids;
        };
        const QSet<ConflictId> rooms = idsOf(m_room.conflicts);
        const QSet<ConflictId> newcomers = idsOf(m_offer.conflicts);
        QList<OpenConflict> conflicts = m_room.conflicts;
        conflicts.removeIf([&](const OpenConflict& open) {
            return !newcomers.contains(open.conflict.id) && m_offer.seen.has(open.cause) &&
                   m_base->hasPassed(MergeSide::Other, open.revision);
        });
        std::ranges::copy_if(m_offer.conflicts, std::back_inserter(conflicts), [&](const OpenConflict& open) {
            return !rooms.contains(open.conflict.id) &&
                   !(m_room.seen.has(open.cause) && m_base->hasPassed(MergeSide::Ours, open.revision));
        });
        return conflicts;
    }

    const Model& m_room;
    const Offer& m_offer;
    TransformTable& m_transforms;
    Model m_joined;
    const bool m_isRoomBehind;
    std::optional<MergeBase> m_base;
    /// The scenes of the two heads.
    Scene m_ours;
    Scene m_other;
    MergedScene m_merged;
};

void takeOver(Model& room, const Model& whole, Outcome& outcome) {
    const Seen seen = room.seen;
    // Rules never come with work, but ahead of it.
    const auto rules = room.rules;
    room = whole;
    room.rules = rules;
    room.seen.addAll(seen);
    if (const Result<Scene> work = whole.sceneAt(whole.history.head())) {
        room.scene = *work;
        room.history.moveTo(whole.history.head());
    }
    outcome.effect = Outcome::Effect::CaughtUp;
    outcome.target = room.history.current();
    outcome.patch = difference({}, room.scene);
}

} // namespace

void applyMerge(Model& room, const Submission& submission, const Merge& merge, Outcome& outcome) {
    if (merge.whole && room.isBlank()) {
        takeOver(room, *merge.whole, outcome);
        return;
    }
    const Seen& offered = merge.whole ? merge.whole->seen : merge.offer->seen;
    if (room.seen.hasAll(offered) && (merge.whole || !merge.offer->isUnrelated)) {
        return;
    }
    outcome.effect = Outcome::Effect::Stale;
    if (merge.whole) {
        return;
    }
    TransformTable transforms(merge.offer->answers);
    Merger merger(room, *merge.offer, transforms);
    if (!merger.joinHistories()) {
        return;
    }
    const Result<> merged = merger.mergeHeads();
    if (transforms.lacksAnswers()) {
        return;
    }
    Result<Model> model = merged.and_then([&] { return merger.finish(submission, outcome); });
    if (model) {
        room = std::move(*model);
    } else {
        outcome.effect = Outcome::Effect::Refused;
        outcome.refusal = model.error();
    }
}

TransformTable::Answers answersFor(const Model& room, const Offer& offer) {
    TransformTable transforms;
    if (Merger merger(room, offer, transforms); merger.joinHistories()) {
        merger.mergeHeads();
    }
    return transforms.answers();
}

} // namespace diorama
