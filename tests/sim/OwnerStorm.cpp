#include "tests/sim/OwnerStorm.h"

#include "core/session/Governing.h"

#include <algorithm>

namespace diorama::test {
namespace {

const QString teacher = "Teacher";
/// Longer than any fault of these storms holds a message up.
constexpr Time longestDoubt{4500};

PublicKey keyOfPupil(const QString& name) {
    return KeyPair::fromSeed(name.toUtf8()).publicKey();
}

} // namespace

QStringList OwnerStorm::run() {
    Timeline& dice = m_room.timeline;
    begin();
    const int calm = 3 + dice.below(10);
    for (int moment = 0; moment < 80; ++moment) {
        m_room.pass(dice.upTo(Time(dice.oneIn(5) ? 1500 : 40)));
        const QList<Instance*> living = m_room.living();
        if (living.isEmpty()) {
            continue;
        }
        if (dice.oneIn(12)) {
            forbid();
        }
        work(*living[dice.below(living.size())]);
        if (dice.oneIn(calm)) {
            m_room.pass(dice.upTo(2 * m_room.network.delay));
            strike(*living[dice.below(living.size())]);
        }
    }
    heal();
    if (!m_room.settle()) {
        return {m_room.disagreement()};
    }
    const Model& model = m_room.living().front()->model();
    QStringList faults;
    for (const auto& instance : m_room.all()) {
        faults += instance->faults + QStringList(instance->drifts.size(), "a member drifted");
    }
    if (m_room[teacher].role() != RoomRole::Owner) {
        faults << "the teacher no longer owns the room";
    }
    for (const Box& box : std::as_const(m_boxes)) {
        for (const QString& fault : audit(box, model)) {
            faults << fault;
            note(box.id.toString() + ": " + fault);
        }
    }
    faults.removeDuplicates();
    return faults;
}

void OwnerStorm::begin() {
    Timeline& dice = m_room.timeline;
    m_room.network.delay = Time(1) + dice.upTo(Time(dice.oneIn(3) ? 100 : 5));
    m_room.network.jitter = dice.upTo(Time(dice.oneIn(3) ? 100 : 10));
    m_room.network.knowsMembers = !dice.oneIn(4);
    Instance& owner = m_room.enterWithKeys(teacher, true);
    m_room.settle();
    for (int left = 2 + dice.below(3); left > 0; --left) {
        m_pupils.append(QStringLiteral("Pupil %1").arg(left));
        m_plots.append(owner.add("Plot"));
        m_room.enterWithKeys(m_pupils.last());
    }
    for (int left = 24; left > 0; --left) {
        const Key plot = m_plots.value(dice.below(m_plots.size() + 1), noKey);
        m_props.append(share({.key = owner.freshKeys().next(), .kind = Kind::Box, .parent = plot}));
    }
    owner.submit(Add{m_props});
    m_witness = owner.add("Witness");
    m_room.settle();
}

bool OwnerStorm::Box::showsIn(const Scene& scene) const {
    const Node* node = scene.find(key);
    if (fate == Fate::Deleted) {
        // A scene that was begun from nothing never had it.
        return !node && scene.contains(witness);
    }
    return node && (fate == Fate::Added || node->name == u"Renamed");
}

void OwnerStorm::work(Instance& instance) {
    if (!instance.sceneOrigin || !instance.isAwake() || m_leavers.contains(instance.peer())) {
        return;
    }
    Timeline& dice = m_room.timeline;
    for (int left = dice.oneIn(6) ? 4 : 1; left > 0; --left) {
        dice.oneIn(4) ? change(instance) : add(instance);
    }
}

void OwnerStorm::add(Instance& instance) {
    Timeline& dice = m_room.timeline;
    const Scene& scene = instance.draft().scene;
    // One who came back before their last instance had ended may be alone, and have no plots.
    const Key chosen = m_plots.value(dice.below(m_plots.size() + 1), noKey);
    Key plot = scene.contains(chosen) ? chosen : noKey;
    Key parent = plot;
    const auto last = std::find_if(m_boxes.rbegin(), m_boxes.rend(), [&](const Box& box) {
        return box.author == &instance && box.fate == Box::Fate::Added && scene.contains(box.key);
    });
    if (last != m_boxes.rend() && dice.oneIn(3)) {
        plot = last->plot;
        parent = last->key;
    }
    const Key key = instance.freshKeys().next();
    submit(instance, Add{{share({.key = key, .kind = Kind::Box, .parent = parent})}},
           {.key = key, .plot = plot});
}

void OwnerStorm::change(Instance& instance) {
    if (m_props.isEmpty() || !instance.draft().scene.contains(m_props.last()->key)) {
        return;
    }
    const NodeRef prop = m_props.takeLast();
    const bool deletes = m_room.timeline.oneIn(2);
    submit(instance, deletes ? Edit(Delete{{prop->key}}) : Set{{prop->key}, Field::Name, QString("Renamed")},
           {.fate = deletes ? Box::Fate::Deleted : Box::Fate::Renamed,
            .key = prop->key,
            .plot = prop->parent,
            .witness = m_witness});
}

void OwnerStorm::submit(Instance& instance, const Edit& edit, Box box) {
    box.author = &instance;
    box.id = instance.submit(edit);
    box.time = m_room.timeline.now();
    box.isInVain = !box.showsIn(instance.draft().scene);
    m_boxes.append(box);
    note(QStringLiteral("%1 %2 %3 in plot %4")
             .arg(instance.me().name, QStringList{"adds", "renames", "deletes"}.at(int(box.fate)),
                  box.id.toString())
             .arg(m_plots.indexOf(box.plot)));
}

void OwnerStorm::forbid() {
    Timeline& dice = m_room.timeline;
    Instance& owner = m_room[teacher];
    const int chosen = dice.below(m_pupils.size());
    const QString pupil = m_pupils[chosen];
    const Key plot = dice.oneIn(3) ? noKey : m_plots[chosen];
    const bool isRepeated = std::ranges::any_of(m_prohibitions, [&](const Prohibition& earlier) {
        return earlier.pupil == pupil && earlier.plot == plot;
    });
    if (!owner.isAlive() || !owner.sceneOrigin || !owner.isAwake() || m_leavers.contains(owner.peer()) ||
        !owner.role() || isRepeated || (plot != noKey && !owner.draft().scene.contains(plot))) {
        return;
    }
    const Result<Edit> edit = plot == noKey ? givingRole(owner, keyOfPupil(pupil), RoomRole::Watcher)
                                            : lockingGroups(owner, {plot}, keyOfPupil(pupil));
    const bool isAlone = !owner.plug().isLinked && owner.status.link == Link::Offline &&
                         !owner.status.isJoining && owner.waitingCount() == 0;
    m_prohibitions.append({&owner, owner.submit(edit.value()), pupil, plot, owner.model().scene,
                           owner.model().scene, dice.now() + (isAlone ? Time(0) : longestDoubt)});
    QObject::connect(&owner, &SharedModel::settled,
                     [this, row = m_prohibitions.size() - 1](const Outcome& outcome) {
                         if (Prohibition& prohibition = m_prohibitions[row]; outcome.id == prohibition.id) {
                             prohibition.seenWhenApplied = prohibition.owner->model().scene;
                         }
                     });
    note(plot == noKey ? pupil + " is made a watcher"
                       : QStringLiteral("plot %1 is for %2").arg(chosen).arg(pupil));
}

void OwnerStorm::strike(Instance& victim) {
    Timeline& dice = m_room.timeline;
    const QString name = victim.me().name;
    const auto comeBack = [&] {
        dice.after(dice.upTo(Time(3000)), [this, name] { m_room.enterWithKeys(name); });
    };
    if (!victim.isAlive() || m_leavers.contains(victim.peer())) {
        return;
    }
    const int fault = dice.below(8);
    note(QStringLiteral("fault %1 strikes %2").arg(fault).arg(name));
    if (fault == 0) {
        victim.crash();
        comeBack();
    } else if (fault == 1 && victim.isAwake()) {
        m_leavers.append(victim.peer());
        victim.leave();
        comeBack();
    } else if (fault == 2) {
        victim.freeze(dice.upTo(Time(3500)));
    } else if (fault <= 4) {
        m_room.network.setLinked(victim.plug(), false);
        dice.after(dice.upTo(Time(9000)), [this, &victim] { m_room.network.setLinked(victim.plug(), true); });
    } else {
        for (Instance* instance : m_room.living()) {
            instance->plug().side = fault == 7 ? 0 : dice.below(3);
        }
    }
}

void OwnerStorm::heal() {
    note("healing");
    m_room.pass(Time(9000));
    for (Instance* instance : m_room.living()) {
        instance->plug().side = 0;
    }
    m_room.passUntil([&] {
        return std::ranges::none_of(m_room.living(),
                                    [&](Instance* one) { return m_leavers.contains(one->peer()); });
    });
    for (const auto& [name, disk] : m_room.disks) {
        if (!disk.isEmpty()) {
            m_room.enterWithKeys(name);
        }
    }
}

QStringList OwnerStorm::audit(const Box& box, const Model& model) const {
    const auto isStored = [](const Instance& author, EditId id) {
        return author.isAlive() || author.journaled >= id.number;
    };
    const QString author = box.author->me().name;
    bool isForbidden = false;
    bool isInDoubt = false;
    for (const Prohibition& prohibition : m_prohibitions) {
        const bool concernsIt =
            prohibition.plot == noKey
                ? author == prohibition.pupil
                : box.plot == prohibition.plot && author != prohibition.pupil && author != teacher;
        if (concernsIt && !box.showsIn(prohibition.seenByOwner)) {
            isInDoubt = true;
            isForbidden |= box.time > prohibition.certainAt && isStored(*prohibition.owner, prohibition.id);
        }
    }
    // A second instance of the owner's may have taken it and decided something, knowing nothing of the first.
    isForbidden &= std::ranges::none_of(m_prohibitions, [&](const Prohibition& other) {
        const auto isByAnother = [&](const Prohibition& one) { return one.owner != other.owner; };
        return box.showsIn(other.seenWhenApplied) && std::ranges::any_of(m_prohibitions, isByAnother);
    });
    const bool isShown = box.showsIn(model.scene);
    if (isShown || box.isInVain) {
        return isShown && isForbidden   ? QStringList{"a forbidden Edit shows"}
               : !isShown && !isInDoubt ? QStringList{"an allowed Edit was refused"}
                                        : QStringList();
    }
    if (!isStored(*box.author, box.id)) {
        return {};
    }
    if (!isInDoubt) {
        return {"allowed work was lost"};
    }
    return isOnAuthorsDisk(box) ? QStringList() : QStringList{"refused work is not on its author's disk"};
}

bool OwnerStorm::isOnAuthorsDisk(const Box& box) const {
    return std::ranges::any_of(m_room.all(), [&](const auto& instance) {
        const auto holdsIt = [&](const Model& apart) {
            return box.showsIn(apart.scene) || apart.history.find(box.id) != nullptr;
        };
        return instance->me().name == box.author->me().name &&
               std::ranges::any_of(instance->keptApart, holdsIt);
    });
}

void OwnerStorm::note(const QString& line) {
    diary.append(QString::number(m_room.timeline.now().count()) + ' ' + line);
}

} // namespace diorama::test
