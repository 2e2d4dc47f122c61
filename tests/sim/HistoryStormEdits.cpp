// What people who are together do to their scene and its history.
#include "core/authoring/Reparenting.h"
#include "tests/sim/HistoryStorm.h"

namespace diorama::test {
namespace {

/// As a window would make it.
Edit editFor(const Intent& intent, const Scene& scene) {
    const auto& [aim, key, thing, aspect, worldX] = intent;
    const glm::vec3 position(thing.x, 0, 0);
    switch (aim) {
    case Intent::Aim::Add:
        return Add{{share({key,
                           quint64(key) % 2 == 0 ? Kind::Instance : Kind::Box,
                           thing.name,
                           thing.parent,
                           thing.order,
                           {position},
                           {}})}};
    case Intent::Aim::Delete:
        return Delete{{key}};
    case Intent::Aim::Move:
        return Place{{{key, position}}};
    case Intent::Aim::Reparent:
        return reparenting(scene, {key}, thing.parent).edit;
    case Intent::Aim::Write:
        break;
    }
    if (aspect == Aspect::Name) {
        return Set{{key}, Field::Name, thing.name};
    }
    const QString entry = nameOf(aspect);
    const Properties value = *Properties::fromEntries({{entry, thing.valueOf(aspect)}});
    if (aspect == Aspect::Weight && scene.find(key, Kind::Instance)) {
        return Override{key, {{{{Key{7}}}, Field::Properties, entry, value}}};
    }
    return Set{{key}, Field::Properties, value, entry};
}

} // namespace

void HistoryStorm::edit(Party& party) {
    QStringList authors{anyOf(party).me().name, anyOf(party).me().name};
    authors.removeDuplicates();
    const QList<Oracle::Deed> deeds = submitEdits(authors);
    for (const Oracle::Deed& deed : deeds) {
        await(party, deed.id);
    }
    m_oracle.edit(party.side, deeds, modelOf(party));
    note("edit", party);
}

/// At one moment, so they cross. They are often about one thing.
QList<Oracle::Deed> HistoryStorm::submitEdits(const QStringList& authors) {
    QList<Oracle::Deed> deeds;
    for (const QString& person : authors) {
        Instance& author = m_room[person];
        const Scene scene = author.model().scene;
        Intent intent =
            randomIntent(SceneSketch::of(scene), deeds.isEmpty() ? noKey : deeds.back().intent.key);
        intent.thing.order = orderAtEnd(scene, intent.thing.parent);
        deeds.append({author.submit(editFor(intent, scene)), person, intent});
        diary << QStringLiteral("  %1 submits %2 of %3")
                     .arg(person,
                          QStringList{"add", "delete", "write", "move", "reparent"}.at(int(intent.aim)))
                     .arg(quint64(intent.key));
    }
    return deeds;
}

Intent HistoryStorm::randomIntent(const SceneSketch& scene, Key favourite) {
    const auto anyKey = [&] {
        return scene.things.empty()
                   ? noKey
                   : std::next(scene.things.begin(), m_dice.below(std::ssize(scene.things)))->first;
    };
    const Key key = scene.has(favourite) && !m_dice.oneIn(3) ? favourite : anyKey();
    const Key parent = m_dice.oneIn(3) ? noKey : anyKey();
    const QString fresh = QString::number(++m_lastNumber);
    const double x = double(m_lastNumber) * 1000 + m_dice.below(1000);
    const int roll = m_dice.below(12);
    if (key == noKey || roll < 2) {
        return {Intent::Aim::Add, Key{m_lastNumber}, {.name = "n" + fresh, .parent = parent, .x = x}};
    }
    Intent intent{Intent::Aim::Write, key, scene.things.at(key)};
    Thing& thing = intent.thing;
    if (roll < 3) {
        intent.aim = Intent::Aim::Delete;
    } else if (roll < 6 && parent != thing.parent && !scene.isWithin(parent, key)) {
        intent.aim = Intent::Aim::Reparent;
        thing.parent = parent;
    } else if (roll < 8) {
        intent.aim = Intent::Aim::Move;
        intent.worldX = scene.worldX(thing.parent) + x;
        thing.x = x;
    } else {
        intent.aspect = std::array{Aspect::Name, Aspect::Price, Aspect::Weight}.at(size_t(m_dice.below(3)));
        thing.name = "n" + fresh;
        thing.price = thing.weight = fresh;
    }
    return intent;
}

void HistoryStorm::travel(Party& party) {
    const int roll = m_dice.below(6);
    for (int left = 1 + m_dice.below(2); left > 0; --left) {
        const History history = modelOf(party).history;
        const bool isJump = roll >= 4;
        StepId target;
        if (isJump) {
            // Half of those who look at an old step go back to their work.
            target =
                party.side.current != party.side.head && m_dice.oneIn(2) ? party.side.head : anyStep(party);
            apply(party, anyOf(party), Jump{target});
        } else if (roll == 3 && !history.next().isNull()) {
            target = history.next();
            apply(party, anyOf(party), redoing(history));
        } else if (roll < 3 && !history.current().isNull()) {
            target = history.find(history.current())->parent;
            apply(party, anyOf(party), undoing(history));
        } else {
            return;
        }
        m_oracle.travel(party.side, target, isJump, modelOf(party));
        note(isJump ? "jump" : QStringList{"undo", "redo"}.at(roll / 3), party);
    }
}

void HistoryStorm::name(Party& party) {
    const StepId step = anyStep(party);
    if (step.isNull()) {
        return;
    }
    const bool unnames = !modelOf(party).history.find(step)->checkpoint.isEmpty() && m_dice.oneIn(2);
    const QString title = unnames ? QString() : QStringLiteral("<%1>").arg(++m_lastNumber);
    apply(party, anyOf(party), Checkpoint{step, title});
    m_oracle.name(party.side, step, title, modelOf(party));
    note(QStringLiteral("name %1 \"%2\"").arg(step.toString(), title), party);
}

void HistoryStorm::restore(Party& party) {
    const StepId step = anyStep(party);
    const Edit edit = m_dice.oneIn(2) ? Edit(Revert{step}) : Reapply{step};
    Instance& author = anyOf(party);
    const EditId id = apply(party, author, edit);
    m_oracle.restore(party.side, id, author.me().name, modelOf(party));
    note(QString::fromUtf8(edit.name().data(), qsizetype(edit.name().size())), party);
}

void HistoryStorm::settleConflict(Party& party) {
    Instance& author = anyOf(party);
    const QList<Conflict> conflicts = author.conflicts();
    if (conflicts.isEmpty()) {
        return;
    }
    const Conflict& conflict = conflicts[m_dice.below(conflicts.size())];
    const bool usesMine = m_dice.oneIn(2);
    const EditId id = apply(party, author, Resolve{{conflict.id}, usesMine});
    m_oracle.settle(party.side, conflict, usesMine, modelOf(party));
    m_oracle.restore(party.side, id, author.me().name, modelOf(party));
    note((usesMine ? "use mine for " : "keep theirs for ") + conflict.text(), party);
}

EditId HistoryStorm::apply(Party& party, Instance& author, const Edit& edit) {
    const EditId id = author.submit(edit);
    await(party, id);
    return id;
}

void HistoryStorm::await(const Party& party, EditId edit) {
    const QList<Instance*> members = m_room.living(party.network);
    const auto hasIt = [&](const Instance* member) { return member->model().seen.has(edit); };
    if (m_room.passUntil([&] { return std::ranges::all_of(members, hasIt); }) >= std::chrono::minutes(1)) {
        m_oracle.faults << "an Edit never applied";
    }
}

/// Or the start.
StepId HistoryStorm::anyStep(const Party& party) {
    return party.side.steps.value(m_dice.below(party.side.steps.size() + 1));
}

} // namespace diorama::test
