#include "core/edit/merge/MakeOffer.h"

#include "core/base/Text.h"
#include "core/edit/merge/ApplyMerge.h"
#include "core/edit/merge/OpenedFiles.h"
#include "core/edit/rules/Reunion.h"

#include <QSet>

namespace diorama {
namespace {

/// Works out one Offer.
///
/// A step is *shared* if the room has it with the same scene. One that the room has seen and does not share
/// was pruned there, or was on its way when the link fell and has been applied on both sides after different
/// Edits. It is not offered again. What it did goes into the bridge of the next step that is.
class OfferMaker {
public:
    OfferMaker(const Model& newcomer, const Model& room, bool isUnrelated)
        : m_newcomer(newcomer), m_own(newcomer.history), m_room(room),
          m_known(isUnrelated ? Seen() : room.seen), m_offer{.seen = newcomer.seen,
                                                             .isUnrelated = isUnrelated,
                                                             .isProvisional = newcomer.isProvisional,
                                                             .tip = newcomer.lineage.tip(),
                                                             .position = newcomer.history.position(),
                                                             .conflicts = newcomer.conflicts} {
        // Steps that the newcomer is only looking past are not undone.
        m_own.moveTo(m_own.head());
    }

    Offer run() {
        findStart();
        for (const History::Entry& entry : m_own.entries()) {
            offer(entry);
        }
        std::tie(m_offer.head, m_offer.headBridge) = anchorOf(m_own.head());
        offerRevisions();
        offerStamps();
        m_offer.answers = answersFor(m_room, m_offer);
        return m_offer;
    }

private:
    void findStart() {
        const Digest ownStart = m_own.sceneAt({});
        const Digest roomStart = m_room.history.sceneAt({});
        m_start = m_room.history.stepWithScene(ownStart);
        const std::optional<StepId> savedFrom = m_own.stepWithScene(roomStart);
        if (!m_start && savedFrom && roomStart != Scene().digest() && !m_known.has(*savedFrom) &&
            !sharesAStep()) {
            m_offer.earlierStart = {ownStart, *savedFrom};
            m_start = StepId();
        }
    }

    bool sharesAStep() const {
        for (const History::Entry& entry : m_own.entries()) {
            if (m_room.history.find(entry.step->id)) {
                return true;
            }
        }
        return false;
    }

    void offer(History::Entry entry) {
        const StepId id = entry.step->id;
        if (const History::Entry* rooms = m_room.history.find(id)) {
            if (rooms->step->sceneAfter == entry.step->sceneAfter) {
                m_anchors.insert(id);
            }
            if (entry.namings != rooms->namings || entry.redo != rooms->redo ||
                entry.undoneBy != rooms->undoneBy) {
                m_offer.annotations.append({id, entry.redo, entry.namings, entry.undoneBy});
            }
            return;
        }
        const bool isNewlyNamed = hasNamingNewTo(entry.namings, m_known);
        if (m_known.has(id) && !isNewlyNamed) {
            return;
        }
        const auto [parent, bridge] = anchorOf(entry.parent);
        entry.parent = parent.step;
        entry.bridge = bridge.isEmpty() ? entry.bridge : Bridge::of(bridge + entry.bridge.patch);
        m_offer.steps.append({std::move(entry), parent.scene});
        m_anchors.insert(id);
    }

    /// How the room reaches the scene of one of the newcomer's steps.
    std::pair<Offer::Anchor, Patch> anchorOf(StepId step) const {
        StepId above = step;
        while (!above.isNull() && !m_anchors.contains(above)) {
            above = m_own.find(above)->parent;
        }
        if (!above.isNull() || m_start) {
            return {{above.isNull() ? *m_start : above, m_own.sceneAt(above)},
                    m_own.patchBetween(above, step)};
        }
        // The newcomer has pruned all that the two had in common, or they never had anything.
        const StepId head = m_room.history.head();
        const StepId nearest = m_newcomer.seen.has(head) ? head : StepId();
        return {{nearest, m_room.history.sceneAt(nearest)},
                difference(m_room.sceneAt(nearest).value_or(Scene()),
                           m_newcomer.sceneAt(step).value_or(Scene()))};
    }

    void offerRevisions() {
        QSet<RevisionId> held;
        for (const Revision& revision : m_room.lineage.revisions()) {
            held.insert(revision.id);
        }
        // Two sides that each applied an Edit first of all have a first revision each.
        if (m_room.lineage.revisions().size() < 2 * m_room.history.cap().steps) {
            held.insert(RevisionId());
        }
        for (const Revision& revision : m_newcomer.lineage.revisions()) {
            // One that the room has seen, and that leads on from none that it holds, has been pruned there.
            const bool isWanted =
                !m_known.has(revision.edit) || held.contains(revision.parent) || revision.id == m_offer.tip;
            if (isWanted && !held.contains(revision.id)) {
                held.insert(revision.id);
                m_offer.revisions.append(revision);
            }
        }
    }

    void offerStamps() {
        // The room may have seen one of these and refused it.
        QSet<EditId> offered;
        for (const Revision& revision : std::as_const(m_offer.revisions)) {
            if (revision.parent != RevisionId()) {
                offered.insert(revision.edit);
            }
        }
        for (auto stamps = m_newcomer.stamps.begin(); stamps != m_newcomer.stamps.end(); ++stamps) {
            if (!stamps->areAllIn(m_known) || offered.contains(stamps->created)) {
                m_offer.stamps.insert(stamps.key(), *stamps);
            }
        }
    }

    const Model& m_newcomer;
    History m_own;
    const Model& m_room;
    const Seen m_known;
    Offer m_offer;
    /// The steps that are shared or offered.
    QSet<StepId> m_anchors;
    /// Where the newcomer's start is in the joined history, if it is anywhere.
    std::optional<StepId> m_start;
};

bool shareAnEdit(const Model& one, const Model& other) {
    return std::ranges::any_of(one.seen.latest(), [&](EditId id) { return other.seen.has({id.peer, 1}); });
}

bool startsFromSceneOf(const Model& one, const Model& other) {
    const Digest start = one.history.sceneAt({});
    if (start == Scene().digest()) {
        return false;
    }
    // Of an Edit that two sides applied after different Edits, only one scene is a step. Both are revisions.
    for (const Revision& revision : other.lineage.revisions()) {
        if (revision.scene == start) {
            return true;
        }
    }
    return other.history.stepWithScene(start).has_value();
}

} // namespace

bool isCoveredBy(const Model& newcomer, const Model& room) {
    return newcomer.isBlank() || (!room.isBlank() && room.seen.hasAll(newcomer.seen));
}

bool areRelated(const Model& one, const Model& other) {
    if (shareAnEdit(one, other) || startsFromSceneOf(one, other) || startsFromSceneOf(other, one)) {
        return true;
    }
    const Scene first = one.sceneAt(one.history.head()).value_or(one.scene);
    const Scene second = other.sceneAt(other.history.head()).value_or(other.scene);
    return first.isEmpty() || second.isEmpty() || shareANode(first, second);
}

bool maySeed(const Scene& file, const Model& room) {
    if (!room.scene.isEmpty() || room.history.stepWithScene(file.digest())) {
        return false;
    }
    const auto isAboutFile = [&](const Change& change) { return holdsVersionOf(file, change.node()); };
    for (const History::Entry& entry : room.history.entries()) {
        if (std::ranges::any_of(entry.step->patch, isAboutFile)) {
            return false;
        }
    }
    return true;
}

std::optional<Merge> offerMerge(const Model& newcomer, const Model& room) {
    if (isCoveredBy(newcomer, room)) {
        return std::nullopt;
    }
    if (room.isBlank()) {
        return Merge{.whole = std::make_shared<const Model>(newcomer)};
    }
    return Merge{.offer = std::make_shared<const Offer>(OfferMaker(newcomer, room, false).run())};
}

Merge offerToCombine(const Model& newcomer, const Model& room) {
    return {.offer = std::make_shared<const Offer>(OfferMaker(newcomer, room, true).run())};
}

Result<Model> mergeModels(const Model& room, const Model& other, const Person& author, EditId mergeId,
                          WallTime time) {
    if (room.rules || other.rules) {
        return mergeUnderRules(room, other, {.id = mergeId, .author = author, .time = time},
                               [&](const Model& first, const Model& second) {
                                   return mergeModels(first, second, author, mergeId, time);
                               });
    }
    if (isCoveredBy(other, room)) {
        return room;
    }
    if (isCoveredBy(room, other)) {
        return other;
    }
    Model merged = room;
    const Outcome outcome =
        update(merged, {.id = mergeId, .author = author, .edit = *offerMerge(other, room), .time = time});
    if (!isCoveredBy(other, merged)) {
        return failure(outcome.refusal.isEmpty() ? unfitHistoryReason() : outcome.refusal);
    }
    return merged;
}

QString unfitHistoryReason() {
    return Text::tr("its history could not be joined to the room's");
}

Model withUnseenStepsOf(const Model& drifted, Model room) {
    // The steps are judged later, like any work that was done apart.
    room.rules.reset();
    for (const History::Entry* entry : drifted.history.route({}, drifted.history.head()).redone) {
        const Step& step = *entry->step;
        const Amend again{step.patch, step.label.verb};
        update(room, {.id = step.id, .author = step.author, .edit = again, .time = step.time});
    }
    room.seen.addAll(drifted.seen);
    room.rules = drifted.rules;
    return room;
}

} // namespace diorama
