#include "tests/sim/Storm.h"

namespace diorama::test {
namespace {

/// Never edits, and is still watching at the end.
const QString onlooker = "Onlooker";

} // namespace

Storm::Storm(quint32 seed)
    : room({}, seed), m_isAudited(seed % 2 == 0), m_hasLargeEdits(m_isAudited && room.timeline.oneIn(12)),
      m_hasPrefabs(seed % 4 == 3), m_hasLand(seed % 8 == 5) {
    Timeline& dice = room.timeline;
    room.network.delay = Time(1) + dice.upTo(Time(dice.oneIn(3) ? 120 : 5));
    room.network.jitter = dice.upTo(Time(dice.oneIn(3) ? 150 : 10));
    room.network.knowsMembers = !dice.oneIn(4);
    for (int left = seed % 101 < 2 ? 25 : 2 + dice.below(5); left > 0; --left) {
        m_names.append(QStringLiteral("Person %1").arg(left));
    }
    if (dice.oneIn(2)) {
        m_names.append(onlooker);
    }
}

QStringList Storm::run() {
    Timeline& dice = room.timeline;
    const Time spread = dice.oneIn(2) ? Time(0) : Time(3000);
    for (const QString& name : std::as_const(m_names)) {
        dice.after(dice.upTo(spread), [this, name] { enter(name); });
    }
    const int calm = 2 + dice.below(dice.oneIn(2) ? 12 : 60);
    strikeAtChangesOfLead();
    for (int moment = 0; moment < 120; ++moment) {
        // After the longest of these the leader rests, so the next Edit passes the lead on.
        room.pass(dice.oneIn(25) ? restingTime : dice.upTo(Time(dice.oneIn(10) ? 900 : 40)));
        if (const QList<Instance*> living = room.living(); !living.isEmpty()) {
            edit(*living[dice.below(living.size())]);
        }
        if (dice.oneIn(calm)) {
            // Soon after an Edit, so that it often falls in the middle of a turn.
            room.pass(dice.upTo(2 * room.network.delay + room.network.jitter));
            if (const QList<Instance*> living = room.living(); !living.isEmpty()) {
                strike(*living[dice.below(living.size())]);
            }
        }
    }
    heal();

    QStringList faults;
    if (!room.settle()) {
        return {room.disagreement()};
    }
    for (const auto& instance : room.all()) {
        faults += instance->faults + audit(*instance, room.living().front()->model());
    }
    const Scene& scene = room.living().front()->model().scene;
    if (!check(scene) || !check(shownScene(scene))) {
        faults << "the scene, or what it shows, is not sound";
    }
    faults.removeDuplicates();
    return faults;
}

void Storm::edit(Instance& instance) {
    Author& author = m_authors.at(instance.peer());
    if (!instance.sceneOrigin || !instance.isAwake() || m_leavers.contains(instance.peer()) ||
        m_watchers.contains(instance.peer())) {
        return;
    }
    for (int left = room.timeline.oneIn(8) ? 6 : 1; left > 0; --left) {
        if (m_hasPrefabs && !author.prefabs.oneIn(4)) {
            const Scene& scene = instance.draft().scene;
            instance.submit(author.prefabs.oneIn(4) ? author.types.next(scene) : author.prefabs.next(scene));
            continue;
        }
        if (m_hasLand && !m_isAudited && author.land.oneIn(2)) {
            instance.submit(author.land.next(instance.draft().scene));
            continue;
        }
        instance.submit(m_isAudited ? ownEdit(instance, author) : author.random.next(instance.draft()));
    }
}

Edit Storm::ownEdit(Instance& instance, Author& author) {
    Timeline& dice = room.timeline;
    const Key key = author.random.key(author.own.scene);
    Edit edit = Set{{key}, Field::Name, QString::number(author.ledger.size())};
    if (key == noKey || dice.oneIn(3)) {
        Add add;
        for (int left = m_hasLargeEdits && dice.oneIn(20) ? 1200 : 1; left > 0; --left) {
            author.keys.append(instance.freshKeys().next());
            add.nodes.append(
                share({.key = author.keys.back(), .name = hexOf(dice.bits()) + hexOf(dice.bits())}));
        }
        edit = add;
    } else if (dice.oneIn(4)) {
        edit = Delete{{key}};
    }
    update(author.own, {{instance.peer(), quint64(author.ledger.size())}, {}, edit});
    author.ledger.append(author.own.scene.digest());
    return edit;
}

/// While each message by which the lead passes on is under way, someone edits, and its sender or another may
/// fail.
void Storm::strikeAtChangesOfLead() {
    room.network.overhear = [this, rarity = 2 + room.timeline.below(8)](PeerId from,
                                                                        const QByteArray& message) {
        const auto isOfType = [&](const char* type) {
            return message.left(100).contains(QByteArray("\"t\":\"") + type);
        };
        if (!std::ranges::any_of(std::array{"yield", "claim", "stand", "challenge", "admit"}, isOfType)) {
            return;
        }
        Timeline& dice = room.timeline;
        dice.after(dice.upTo(2 * room.network.delay + room.network.jitter), [this, &dice, from, rarity] {
            const QList<Instance*> living = room.living();
            if (m_isHealing || living.isEmpty() || !dice.oneIn(2)) {
                return;
            }
            edit(*living[dice.below(living.size())]);
            const auto sender = std::ranges::find(living, from, &Instance::peer);
            if (dice.oneIn(rarity)) {
                strike(sender != living.end() && dice.oneIn(2) ? **sender
                                                               : *living[dice.below(living.size())]);
            }
        });
    };
}

void Storm::strike(Instance& victim) {
    Timeline& dice = room.timeline;
    const QList<Instance*> living = room.living();
    const auto comeBack = [&](const Instance& instance) {
        dice.after(dice.upTo(Time(3000)), [this, name = instance.me().name] { enter(name); });
    };
    switch (dice.below(14)) {
    case 0:
    case 1:
        victim.crash();
        comeBack(victim);
        break;
    case 2:
        if (victim.isAwake()) {
            m_leavers.append(victim.peer());
            victim.leave();
            comeBack(victim);
        }
        break;
    case 3:
    case 4:
        victim.freeze(dice.upTo(Time(4000)));
        break;
    case 5:
        room.network.setLinked(victim.plug(), false);
        dice.after(dice.upTo(Time(3000)), [this, &victim] { room.network.setLinked(victim.plug(), true); });
        break;
    case 6:
        for (Instance* instance : living) {
            instance->plug().side = dice.below(2);
        }
        break;
    case 7:
        for (Instance* instance : living) {
            instance->plug().side = 0;
        }
        break;
    case 8:
    case 9:
        changeRole(victim);
        break;
    case 10:
        victim.plug().extraDelay = dice.upTo(Time(dice.oneIn(3) ? 0 : 250));
        victim.plug().bytesPerMillisecond = dice.oneIn(2) ? 0 : 200;
        break;
    case 11:
    case 12:
        stall(victim.plug());
        break;
    default:
        victim.longestJob = dice.upTo(Time(1500));
        for (Instance* instance : dice.oneIn(10) ? living : QList<Instance*>()) {
            instance->crash();
            comeBack(*instance);
        }
    }
}

/// In one direction, or in both.
void Storm::stall(Plug& plug) {
    Timeline& dice = room.timeline;
    const Time end = dice.now() + dice.upTo(Time(4000));
    const int directions = dice.below(3);
    plug.upStalledUntil = directions == 0 ? plug.upStalledUntil : end;
    plug.downStalledUntil = directions == 1 ? plug.downStalledUntil : end;
}

void Storm::changeRole(Instance& instance) {
    if (instance.me().name == onlooker) {
        return;
    }
    if (m_watchers.removeOne(instance.peer())) {
        instance.setWatching(false);
    } else if (instance.isAwake() && !instance.status.isWatching) {
        m_watchers.append(instance.peer());
        instance.setWatching(true);
    }
}

void Storm::enter(const QString& name) {
    Timeline& dice = room.timeline;
    // Now and then an id that sorts before all others, which changes both the order of a turn and the ranks.
    const PeerId peer{dice.oneIn(4) ? 1000 - room.all().size() : dice.bits()};
    const auto seed = quint32(dice.bits() >> 34);
    m_authors.emplace(peer, Author{RandomEdits(seed), RandomPrefabEdits(seed), RandomLandEdits(seed),
                                   RandomTypeEdits(seed)});
    const bool watches = name == onlooker;
    if (watches) {
        m_watchers.append(peer);
    }
    room.enter({.name = name, .peer = peer, .watches = watches});
}

void Storm::heal() {
    m_isHealing = true;
    room.pass(Time(4000));
    for (Instance* instance : room.living()) {
        instance->plug().side = 0;
        instance->longestJob = Time(3);
        if (m_watchers.contains(instance->peer())) {
            changeRole(*instance);
        }
    }
    room.passUntil([&] {
        return std::ranges::none_of(room.living(),
                                    [&](Instance* one) { return m_leavers.contains(one->peer()); });
    });
    for (const auto& [name, disk] : room.disks) {
        if (!disk.isEmpty()) {
            enter(name);
        }
    }
}

/// A file that someone opened in a blank room is a project of its own, which is not mixed with another.
bool Storm::isKeptApart(EditId edit) const {
    return std::ranges::any_of(room.all(), [&](const auto& instance) {
        return std::ranges::any_of(instance->keptApart, [&](const Model& own) { return own.seen.has(edit); });
    });
}

QStringList Storm::audit(const Instance& instance, const Model& model) const {
    QStringList faults;
    if (!instance.drifts.isEmpty()) {
        faults << "a member drifted";
    }
    quint64 settled = 0;
    // An Edit that nobody can read is refused at once, though the one before it has to be sent again.
    QList<quint64> refusedEarly;
    for (const Outcome& outcome : instance.outcomes) {
        if (outcome.id.peer != instance.peer()) {
            continue;
        }
        const quint64 number = outcome.id.number;
        if (outcome.effect == Outcome::Effect::Refused && number > settled + 1 &&
            !refusedEarly.contains(number)) {
            refusedEarly.append(number);
        } else if (number != ++settled) {
            faults << "an Edit was settled twice, or out of turn";
        }
        while (refusedEarly.removeOne(settled + 1)) {
            ++settled;
        }
    }
    // No Model takes note of an Edit that nobody can read, but its author is told that it was refused.
    const auto wasRefused = [&](EditId id) {
        return !m_isAudited && std::ranges::any_of(instance.outcomes, [&](const Outcome& outcome) {
            return outcome.id == id && outcome.effect == Outcome::Effect::Refused;
        });
    };
    quint64 kept = 0;
    while (model.seen.has({instance.peer(), kept + 1}) || wasRefused({instance.peer(), kept + 1})) {
        ++kept;
    }
    const quint64 owed = instance.isAlive() ? instance.submitted : instance.journaled;
    // An Edit that leaves a Model blank, such as a refused undo, is neither stored nor merged.
    const bool hasWorked = std::ranges::any_of(instance.outcomes, [&](const Outcome& outcome) {
        return outcome.id.peer == instance.peer() && outcome.id.number <= owed && !outcome.patch.isEmpty();
    });
    if (kept < owed && (m_isAudited || (hasWorked && !isKeptApart({instance.peer(), owed})))) {
        faults << "an Edit was lost";
    }
    for (const Model& apart : instance.keptApart) {
        if (m_isAudited || apart.isProvisional) {
            faults << "work that began in the room was kept apart from it";
        }
    }
    const Author& author = m_authors.at(instance.peer());
    Scene owned;
    for (Key key : author.keys) {
        if (const NodeRef node = model.scene.shared(key)) {
            owned.put(node);
        }
    }
    if (m_isAudited && owned.digest() != author.ledger.at(qsizetype(kept))) {
        faults << "an author's nodes are not as its Edits left them";
    }
    return faults;
}

} // namespace diorama::test
