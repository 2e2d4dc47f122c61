#include "tests/sim/oracle/Oracle.h"

#include "tests/sim/oracle/Meeting.h"

namespace diorama::test {
namespace {

void noteWriter(Side& side, const SceneSketch& from, const SceneSketch& to, size_t act) {
    for (const SceneSketch* sketch : {&from, &to}) {
        for (const auto& [key, thing] : sketch->things) {
            if (from.has(key) && to.has(key) && from.things.at(key) == to.things.at(key)) {
                continue;
            }
            for (Aspect aspect : allAspects) {
                if (from.valueAt({key, aspect}) != to.valueAt({key, aspect})) {
                    side.writers[{key, aspect}] = Marks().set(act);
                }
            }
        }
    }
}

bool leadsOnFrom(const History& history, StepId step, StepId ancestor) {
    while (step != ancestor && !step.isNull()) {
        step = history.find(step)->parent;
    }
    return step == ancestor;
}

} // namespace

Side Oracle::begin(const Scene& scene) {
    Side side;
    advance(side, m_actCount++, SceneSketch::of(scene), Way::Onward);
    side.shown = side.now.work;
    return side;
}

Side Oracle::withFileOf(const Side& saver) {
    return {.now = saver.now, .writers = saver.writers, .shown = saver.now.work};
}

void Oracle::edit(Side& side, QList<Deed> deeds, const Model& model) {
    // One that made no step was refused because of the other, so it came last.
    std::ranges::sort(deeds, {}, [&](const Deed& deed) { return size_t(model.history.rowOf(deed.id)); });
    for (const Deed& deed : std::as_const(deeds)) {
        if (const SceneSketch next = side.shown.after(deed.intent); next != side.shown) {
            recordStep(side, deed, next, model);
        } else {
            side.now.acts.set(actOf(deed.id));
            side.refused.insert(deed.id);
        }
    }
    audit(side, model, true);
}

void Oracle::restore(Side& side, EditId id, const QString& author, const Model& model) {
    if (const SceneSketch next = SceneSketch::of(model.scene); next != side.shown) {
        recordStep(side, {id, author, {}}, next, model);
    }
    audit(side, model, true);
}

void Oracle::settle(Side& side, const Conflict& conflict, bool usesMine, const Model& model) {
    const Node* node = model.scene.find(conflict.node().key);
    if (usesMine && conflict.field) {
        const SceneSketch& shown = side.shown;
        const Key key = conflict.mine->key;
        const Key parent = conflict.mine->parent;
        const bool lacksParent = (parent != noKey && !shown.has(parent)) || shown.isWithin(parent, key);
        if (!shown.has(key) || (conflict.field == Field::Parent && lacksParent) ||
            (conflict.field == Field::Position && shown.isWithin(parent, key)) ||
            (conflict.field == Field::Order && shown.things.at(key).parent != parent)) {
            // It cannot be had, so it stays open.
            audit(side, model, true);
            return;
        }
        expect(conflict.field != Field::Parent || node->parent == parent,
               "using mine did not bring back the parent");
    }
    side.open.erase(conflict.id);
    side.settled.insert(conflict.id);
    if (!usesMine) {
        audit(side, model, true);
    } else if (conflict.field == Field::Name) {
        expect(node->name == conflict.mine->name, "using mine did not bring back the name");
    } else if (!conflict.field) {
        expect((node != nullptr) == (conflict.mine != nullptr), "using mine did not settle a deletion");
    }
}

void Oracle::travel(Side& side, StepId target, bool isJump, const Model& model) {
    const bool isLooking = side.current != side.head;
    side.current = target;
    side.shown = SceneSketch::of(model.scene);
    if (!target.isNull()) {
        expect(std::ranges::count(m_steps[target], side.shown, &Version::scene) > 0,
               "a step no longer leads to its scene");
    }
    // Going on from where the work stands is a redo, however it is done.
    if (target != side.head && ((!isJump && !isLooking) || leadsOnFrom(model.history, target, side.head))) {
        side.head = target;
        advance(side, m_actCount++, side.shown, isJump || isLooking ? Way::Leap : Way::UndoOrRedo);
    }
    audit(side, model, true);
}

void Oracle::name(Side& side, StepId step, const QString& title, const Model& model) {
    for (size_t number = 0; number < m_namings.size(); ++number) {
        if (side.namings[number] && m_namings[number].step == step) {
            side.replacedNamings.set(number);
        }
    }
    side.namings.set(m_namings.size());
    m_namings.push_back({step, title});
    audit(side, model, true);
}

Side Oracle::meet(const QList<const Side*>& sides, const Model& model, const QList<const Side*>& returners) {
    Side joined{.shown = SceneSketch::of(model.scene),
                .head = model.history.head(),
                .current = model.history.current()};
    for (const Side* side : sides) {
        joined.now.acts |= side->now.acts;
        joined.now.moments |= side->now.moments;
        joined.steps += side->steps;
        joined.namings |= side->namings;
        joined.replacedNamings |= side->replacedNamings;
        joined.refused.insert(side->refused.begin(), side->refused.end());
        joined.open.insert(side->open.begin(), side->open.end());
        joined.settled.insert(side->settled.begin(), side->settled.end());
    }
    std::erase_if(joined.open, [&](ConflictId id) { return joined.settled.contains(id); });
    QList<Conflict> open;
    QList<Conflict> fresh;
    for (const OpenConflict& one : model.conflicts) {
        open.append(one.conflict);
        if (!joined.settled.contains(one.conflict.id) && joined.open.insert(one.conflict.id).second) {
            fresh.append(one.conflict);
        }
        // Once the merge that caused it is pruned, a side that lacks a conflict may have settled it or never
        // had it. Asking again is right, where dropping it could lose work.
        const auto hasItOpen = [&](const Side* side) { return side->open.contains(one.conflict.id); };
        if (m_stepCap > 0 && std::ranges::any_of(sides, hasItOpen) &&
            joined.settled.erase(one.conflict.id) > 0) {
            joined.open.insert(one.conflict.id);
        }
    }

    Meeting meeting(m_chronicle, sides, m_stepCap > 0);
    joined.now.work = SceneSketch::of(model.sceneAt(joined.head).value_or(Scene()));
    faults += meeting.judge(joined.now.work, open, fresh);
    for (const Conflict& conflict : std::as_const(fresh)) {
        if (!conflict.field || conflict.field == Field::Parent || conflict.field == Field::Position) {
            m_chronicle.disputedPlaces.insert(conflict.node().key);
        }
    }
    // When two of three have met, they may prune the step at which the third stands. Only a new one leads
    // there.
    auditSteps(model, !meeting.foremost() || (m_stepCap > 0 && sides.size() > 2));
    if (sides.size() == 1) {
        joined = *sides.front();
    } else {
        const auto wasLookingThere = [&](const Side* side) {
            return !returners.contains(side) && side->current != side->head &&
                   (side->current == joined.current || side->shown == joined.shown);
        };
        expect(joined.current == joined.head || std::ranges::any_of(sides, wasLookingThere),
               "an old step is showing that nobody in the room was looking at");
        const size_t act = m_actCount++;
        m_chronicle.meetings.set(act);
        joinWriters(joined, sides, act);
        advance(joined, act, joined.now.work, Way::Onward);
    }
    audit(joined, model, false);
    return joined;
}

bool Oracle::hasTwoScenes(StepId step) const {
    return m_steps.contains(step) && m_steps.at(step).front().scene != m_steps.at(step).back().scene;
}

size_t Oracle::actOf(EditId id) {
    return m_acts.contains(id) ? m_acts.at(id) : m_acts[id] = m_actCount++;
}

void Oracle::advance(Side& side, size_t act, const SceneSketch& work, Way way) {
    noteWriter(side, side.now.work, work, act);
    Moment& now = side.now;
    now = {work, now.acts.set(act), now.moments, way};
    std::vector<Moment>& moments = m_chronicle.moments;
    // Both sides of a link that falls may have applied the same Edit to the same scene.
    size_t number = 0;
    while (number < moments.size() &&
           (moments[number].acts != now.acts || moments[number].moments != Marks(now.moments).set(number))) {
        ++number;
    }
    now.moments.set(number);
    if (number == moments.size()) {
        moments.push_back(now);
    }
}

void Oracle::recordStep(Side& side, const Deed& deed, const SceneSketch& scene, const Model& model) {
    const size_t act = actOf(deed.id);
    // A step made from an old one turns the look at it into a change.
    noteWriter(side, side.now.work, side.shown, act);
    side.now.work = side.shown;
    advance(side, act, scene, side.current == side.head ? Way::Onward : Way::Leap);
    side.shown = scene;
    side.head = side.current = deed.id;
    side.steps.append(deed.id);
    const History::Entry* entry = model.history.find(deed.id);
    expect(entry != nullptr, "an Edit made no step");
    m_steps[deed.id].append({deed.author, entry ? entry->step->label.text() : QString(), scene});
}

/// A value keeps its writers. The meeting is one too if it made the value up, or pressed it on a side that
/// had seen it and put it away.
void Oracle::joinWriters(Side& joined, const QList<const Side*>& sides, size_t act) const {
    for (const Side* side : sides) {
        joined.writers.insert(side->writers.begin(), side->writers.end());
    }
    for (auto& entry : joined.writers) {
        const auto& cell = entry.first;
        Marks& writers = entry.second;
        const QString value = joined.now.work.valueAt(cell);
        Marks all;
        QList<const Side*> losers;
        writers.reset();
        for (const Side* side : sides) {
            const Marks own = side->writers.contains(cell) ? side->writers.at(cell) : Marks();
            all |= own;
            if (side->now.work.valueAt(cell) == value) {
                writers |= own;
            } else {
                losers.append(side);
            }
        }
        const auto hadSeenIt = [&](const Side* side) { return (writers & ~side->now.acts).none(); };
        if (std::ranges::any_of(losers, hadSeenIt)) {
            writers = (losers.size() == sides.size() ? all : writers).set(act);
        }
    }
}

/// What must hold after anything.
void Oracle::audit(Side& side, const Model& model, bool isOneHistory) {
    const History& history = model.history;
    expect(SceneSketch::of(model.scene) == side.shown, "the scene should be " + side.shown.text());
    expect(history.current() == side.current, "the history is at another step");
    auditPruning(side, history, isOneHistory);
    auditCheckpoints(side, history);
    side.steps.clear();
    for (const History::Entry& entry : history.entries()) {
        expect(!side.steps.contains(entry.step->id), "a step is there twice");
        side.steps.append(entry.step->id);
    }
    std::set<ConflictId> open;
    std::set<std::pair<ConflictId, PersonId>> listed;
    for (const OpenConflict& one : model.conflicts) {
        open.insert(one.conflict.id);
        expect(listed.insert({one.conflict.id, one.owner}).second, "a conflict is listed twice");
    }
    expect(std::ranges::includes(open, side.open), "an open conflict was lost");
    expect(std::ranges::includes(side.open, open), "a settled conflict is back");
}

void Oracle::auditPruning(const Side& side, const History& history, bool isOneHistory) {
    bool hasOlderStayed = false;
    for (StepId id : side.steps) {
        const History::Entry* entry = history.find(id);
        // An Edit in flight that the room refused stays refused, though its author applied it when cut off.
        if (!entry && !side.refused.contains(id)) {
            m_pruned.insert(id);
            expect(m_stepCap > 0 && history.size() >= m_stepCap - m_stepCap / 8, "a step was lost");
            expect(!isOneHistory || !hasOlderStayed, "a step was pruned before an older one");
        }
        hasOlderStayed |= entry && entry->checkpoint.isEmpty();
    }
}

void Oracle::auditSteps(const Model& model, bool mayMerge) {
    for (const History::Entry& entry : model.history.entries()) {
        const Step& step = *entry.step;
        const Version shown{step.author.name, step.label.text(),
                            SceneSketch::of(model.sceneAt(step.id).value_or(Scene()))};
        QList<Version>& versions = m_steps[step.id];
        if (versions.isEmpty()) {
            expect(mayMerge && step.label.verb == Verb::Merge,
                   "there is a step that nobody made: " + shown.label);
            versions.append(shown);
        }
        const auto isIt = [&](const Version& made) {
            return made.author == shown.author && made.label == shown.label && made.scene == shown.scene;
        };
        expect(std::ranges::any_of(versions, isIt),
               "a step has another author, label or scene: " + shown.label);
    }
}

void Oracle::auditCheckpoints(const Side& side, const History& history) {
    std::set<StepId> named;
    for (size_t number = 0; number < m_namings.size(); ++number) {
        const auto& [step, title] = m_namings[number];
        if (side.namings[number] && !side.replacedNamings[number] && !title.isEmpty()) {
            const History::Entry* entry = history.find(step);
            expect(entry && entry->checkpoint.contains(title), "a checkpoint was lost: " + title);
            named.insert(step);
        }
    }
    for (const History::Entry& entry : history.entries()) {
        // A side that has removed a checkpoint and pruned its step has nothing left to say so with.
        expect(entry.checkpoint.isEmpty() || named.contains(entry.step->id) ||
                   m_pruned.contains(entry.step->id),
               "a removed checkpoint is back: " + entry.checkpoint);
    }
}

void Oracle::expect(bool isSo, const QString& fault) {
    if (!isSo && !faults.contains(fault)) {
        faults << fault;
    }
}

} // namespace diorama::test
