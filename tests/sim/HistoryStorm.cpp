// Who is with whom.
#include "tests/sim/HistoryStorm.h"

#include "tests/support/Scenes.h"

namespace diorama::test {

HistoryStorm::HistoryStorm(quint32 seed)
    : m_room({}, ~seed), m_dice(seed), m_isCapped(seed % 3 == 0),
      m_cap(m_isCapped ? HistoryCap{.steps = 3 + m_dice.below(10), .newestSteps = 2} : HistoryCap()),
      m_oracle(m_isCapped ? m_cap.steps : 0) {
    m_room.network.delay = Time(1) + m_dice.upTo(Time(20));
    m_room.network.jitter = m_dice.upTo(Time(10));
}

QStringList HistoryStorm::run() {
    Scene scene;
    if (m_isCapped || !m_dice.oneIn(4)) {
        scene = sceneOf({box(1, "House", noKey, {.position{100, 0, 0}}), box(2, "Door", Key{1}),
                         box(3, "Knob", Key{2}), box(4, "Tree", noKey, {.position{7, 0, 0}})});
    }
    Party& all =
        m_parties.emplace_back(Party{QStringList{"ada", "ben", "cy", "di"}.first(2 + m_dice.below(3)),
                                     m_oracle.begin(scene), m_lastNetwork});
    enter({.name = all.people.front(), .seed = Model::startingFrom(scene, m_cap)}, all.network);
    m_room.passUntil([&] { return m_room[all.people.front()].sceneOrigin.has_value(); });
    for (const QString& person : all.people.sliced(1)) {
        enter({person}, all.network);
    }
    confirm(all);

    for (int left = 20 + m_dice.below(50); left > 0 && m_oracle.faults.isEmpty(); --left) {
        act();
    }
    while (m_parties.size() > 1 && m_oracle.faults.isEmpty()) {
        meet({&m_parties.front(),
              &*std::next(m_parties.begin(), 1 + m_dice.below(std::ssize(m_parties) - 1))});
    }
    QStringList faults = m_oracle.faults;
    for (const auto& instance : m_room.all()) {
        faults += instance->faults;
        if (!instance->drifts.isEmpty()) {
            faults << "a member drifted";
        }
        if (!instance->keptApart.isEmpty()) {
            faults << "work on the room's own project was kept apart";
        }
    }
    return faults;
}

void HistoryStorm::act() {
    QList<Party*> parties;
    for (Party& party : m_parties) {
        parties.insert(m_dice.below(parties.size() + 1), &party);
    }
    Party& party = *parties.front();
    const int roll = m_dice.below(40);
    if (roll < 4 && parties.size() > 1) {
        meet(parties.first(parties.size() > 2 && m_dice.oneIn(5) ? 3 : 2));
    } else if (party.network == 0) {
        // Away for long enough to go stale, as a rule.
        if (m_dice.oneIn(3)) {
            meet({&party});
        }
    } else if (roll < 7) {
        m_dice.oneIn(2) ? cutInFlight(party) : split(party);
    } else if (roll < 9) {
        m_dice.oneIn(4) ? returnLooking(party) : goAway(party);
    } else if (roll < 16) {
        travel(party);
    } else if (roll < 18) {
        name(party);
    } else if (roll < 19) {
        restore(party);
    } else if (roll < 21) {
        settleConflict(party);
    } else if (roll < 23) {
        saveFile(party);
    } else if (roll < 25) {
        m_dice.oneIn(8) ? bringOtherProject(party) : openOldFile();
    } else {
        edit(party);
    }
}

void HistoryStorm::goAway(Party& party) {
    Instance& leaver = anyOf(party);
    end(leaver, m_dice.oneIn(2));
    note(leaver.me().name + " goes away", party);
    if (party.people.size() == 1) {
        party.network = 0;
        return;
    }
    separate(party, {leaver.me().name}, 0);
    confirm(party);
}

/// Someone works alone, and comes back to the idle room with an old step showing.
void HistoryStorm::returnLooking(Party& party) {
    if (party.people.size() < 2) {
        return;
    }
    goAway(party);
    Party& away = m_parties.back();
    meet({&away});
    edit(away);
    const StepId target = anyStep(away);
    apply(away, anyOf(away), Jump{target});
    m_oracle.travel(away.side, target, true, modelOf(away));
    note("jump", away);
    goAway(away);
    meet({&party, &away});
}

void HistoryStorm::split(Party& party) {
    if (party.people.size() < 2) {
        return;
    }
    Party& others =
        separate(party, party.people.last(1 + m_dice.below(party.people.size() - 1)), ++m_lastNetwork);
    for (const QString& person : std::as_const(others.people)) {
        Plug& plug = m_room[person].plug();
        m_room.network.setLinked(plug, false);
        plug.side = others.network;
        m_room.network.setLinked(plug, true);
    }
    note("split from " + others.people.join(' '), party);
    confirm(party);
    confirm(others);
}

/// Someone loses the link or crashes while an Edit of theirs is on its way, and perhaps another's too.
void HistoryStorm::cutInFlight(Party& party) {
    if (party.people.size() < 2) {
        return;
    }
    // As through a relay, a dying leader's turn reaches all or none. Where it reaches only some, they merge,
    // which the oracle could not foretell. The first kind of storm has that.
    const bool crashes = m_dice.oneIn(3);
    const Time jitter = m_room.network.jitter;
    m_room.network.jitter = crashes ? Time() : jitter;
    m_room.pass(tickInterval);
    Instance& victim = anyOf(party);
    const QString person = victim.me().name;
    Party& alone = separate(party, {person}, ++m_lastNetwork);
    QStringList authors{person, party.people.front()};
    const QList<Oracle::Deed> deeds = submitEdits(authors.first(1 + m_dice.below(2)));
    m_room.pass(m_dice.upTo(3 * m_room.network.delay));
    if (crashes) {
        m_room.passUntil([&] { return victim.journaled == victim.submitted; });
        victim.crash();
        enter({person}, alone.network);
    } else {
        m_room.network.setLinked(victim.plug(), false);
        victim.plug().side = alone.network;
        m_room.network.setLinked(victim.plug(), true);
    }
    m_room.network.jitter = jitter;
    for (Party* part : {&party, &alone}) {
        rest(*part);
        QList<Oracle::Deed> arrived = deeds;
        arrived.removeIf([&](const Oracle::Deed& deed) {
            return !part->people.contains(deed.author) && !modelOf(*part).seen.has(deed.id);
        });
        m_oracle.edit(part->side, arrived, modelOf(*part));
        note(QStringLiteral("cut, with %1 applied").arg(arrived.size()), *part);
    }
}

void HistoryStorm::meet(QList<Party*> parties) {
    // Whoever is named first is there first.
    Party& host = *parties.front();
    if (host.network == 0) {
        host.network = ++m_lastNetwork;
        enter({host.people.front()}, host.network);
        confirm(host);
        note("come back", host);
    }
    if (parties.size() == 1) {
        return;
    }
    QList<const Side*> sides{&host.side};
    QList<const Side*> returners;
    QString event = "meeting of " + host.people.join(' ');
    for (Party* newcomer : parties.sliced(1)) {
        if (newcomer->network == 0) {
            returners.append(&newcomer->side);
            const bool watchesFirst = m_dice.oneIn(5);
            Instance& returner =
                enter({.name = newcomer->people.front(), .watches = watchesFirst}, host.network);
            if (watchesFirst) {
                m_room.passUntil([&] { return returner.sceneOrigin.has_value(); });
                returner.setWatching(false);
                m_room.passUntil([&] { return !returner.status.isWatching; });
            }
        }
        for (const QString& person : std::as_const(newcomer->people)) {
            m_room[person].plug().side = host.network;
        }
        event += " with " + newcomer->people.join(' ');
        sides.append(&newcomer->side);
        host.people += newcomer->people;
        host.hasOnlyFile &= newcomer->hasOnlyFile;
    }
    rest(host);
    host.side = m_oracle.meet(sides, modelOf(host), returners);
    m_parties.remove_if([&](Party& party) { return &party != &host && parties.contains(&party); });
    note(event, host);
}

void HistoryStorm::saveFile(const Party& party) {
    const Side& side = party.side;
    if (side.current == side.head && !side.shown.things.empty() && !m_oracle.hasTwoScenes(side.head)) {
        m_files.append({modelOf(party).scene, side});
        note(QStringLiteral("save file %1").arg(m_files.size()), party);
    }
}

/// A file holds no history, so only those who have been through its scene can tell what has changed since.
/// FileStormTest.cpp has the files that others meet.
void HistoryStorm::openOldFile() {
    if (m_files.isEmpty() || m_isCapped || m_newcomers >= 2) {
        return;
    }
    const int number = m_dice.below(m_files.size());
    const SavedFile& file = m_files[number];
    const auto knowsIt = [&](const Party& party) {
        return !party.hasOnlyFile && (file.side.now.moments & ~party.side.now.moments).none();
    };
    if (std::ranges::all_of(m_parties, knowsIt)) {
        const QString newcomer = QStringLiteral("guest%1").arg(++m_newcomers);
        Party& party =
            m_parties.emplace_back(Party{{newcomer}, Oracle::withFileOf(file.side), ++m_lastNetwork, true});
        enter({.name = newcomer, .seed = Model::startingFrom(file.scene)}, party.network);
        confirm(party);
        note(QStringLiteral("open file %1").arg(number + 1), party);
    }
}

void HistoryStorm::bringOtherProject(Party& party) {
    if (party.side.now.work.things.empty()) {
        return;
    }
    const quint64 key = ++m_lastNumber;
    const QString name = QStringLiteral("outsider%1").arg(key);
    Instance& atHome =
        enter({.name = name, .seed = Model::startingFrom(sceneOf({box(key, "Boat")}))}, ++m_lastNetwork);
    atHome.add("Sail");
    m_room.passUntil([&] { return atHome.waitingCount() == 0; });
    end(atHome, false);

    Instance& outsider = enter({name}, party.network);
    rest(party);
    const QList<Model> kept = std::exchange(outsider.keptApart, {});
    if (kept.size() != 1 || SceneSketch::of(kept.front().scene) != SceneSketch::of(atHome.model().scene)) {
        m_oracle.faults << "another project was not kept apart";
    }
    end(outsider, false);
    confirm(party);
    note("another project comes and goes", party);
}

Instance& HistoryStorm::enter(Instance::Setup setup, int network) {
    setup.peer = PeerId{m_dice.bits()};
    Instance& instance = m_room.enter(std::move(setup));
    instance.plug().side = network;
    return instance;
}

void HistoryStorm::end(Instance& instance, bool crashes) {
    if (crashes) {
        // Its journal is written at each tick.
        m_room.pass(tickInterval);
        instance.crash();
    } else {
        instance.leave();
        m_room.passUntil([&] { return !instance.isAlive(); });
    }
}

HistoryStorm::Party& HistoryStorm::separate(Party& party, const QStringList& people, int network) {
    party.people.removeIf([&](const QString& person) { return people.contains(person); });
    return m_parties.emplace_back(Party{people, party.side, network, party.hasOnlyFile});
}

void HistoryStorm::rest(const Party& party) {
    if (!m_room.settle(party.network)) {
        m_oracle.faults << m_room.disagreement(party.network);
    }
}

void HistoryStorm::confirm(Party& party) {
    rest(party);
    party.side = m_oracle.meet({&party.side}, modelOf(party));
}

void HistoryStorm::note(const QString& event, const Party& party) {
    const Model& model = modelOf(party);
    diary << QStringLiteral("%1: %2, at row %3 of %4\n    %5")
                 .arg(party.people.join(' '), event)
                 .arg(model.history.rowOf(model.history.current()) + 1)
                 .arg(model.history.size())
                 .arg(party.side.shown.text());
    if (party.side.current != party.side.head) {
        diary << "    only looking; the work is " + party.side.now.work.text();
    }
    for (const OpenConflict& open : event.startsWith("meeting") ? model.conflicts : QList<OpenConflict>()) {
        diary << "    open: " + open.conflict.text();
    }
}

} // namespace diorama::test
