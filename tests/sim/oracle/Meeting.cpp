#include "tests/sim/oracle/Meeting.h"

namespace diorama::test {
namespace {

Aspect aspectOf(const Conflict& conflict) {
    if (conflict.entry) {
        return conflict.entry == nameOf(Aspect::Price) ? Aspect::Price : Aspect::Weight;
    }
    if (conflict.field == Field::Name) {
        return Aspect::Name;
    }
    return conflict.field == Field::Order ? Aspect::Order : Aspect::Place;
}

Marks writersOf(const Side& side, Cell cell) {
    const auto found = side.writers.find(cell);
    return found == side.writers.end() ? Marks() : found->second;
}

/// The writers of the side's value that the rival has not seen.
Marks newsOf(const Side& side, const Side& rival, Cell cell) {
    return writersOf(side, cell) & ~rival.now.acts;
}

/// If each thing may have the parent that any side gave it. One cycle can take several reparentings to close.
bool mayBeWithin(const QList<const Side*>& sides, Key key, Key ancestor) {
    QList<Key> above{key};
    for (qsizetype index = 0; index < above.size(); ++index) {
        for (const Side* side : sides) {
            const SceneSketch& work = side->now.work;
            if (work.has(above[index]) && !above.contains(work.things.at(above[index]).parent)) {
                above.append(work.things.at(above[index]).parent);
            }
        }
    }
    return above.contains(ancestor);
}

} // namespace

Meeting::Meeting(const Chronicle& chronicle, QList<const Side*> sides, bool mayBePruned)
    : m_chronicle(chronicle), m_sides(std::move(sides)) {
    if (m_sides.size() != 2 || mayBePruned) {
        return;
    }
    const Moment& one = m_sides.front()->now;
    const Moment& other = m_sides.back()->now;
    for (const Moment& moment : chronicle.moments) {
        if (moment.moments == (one.moments & other.moments) && moment.acts == (one.acts & other.acts)) {
            m_parting = &moment.work;
        }
    }
}

const Side* Meeting::foremost() const {
    for (const Side* side : m_sides) {
        const auto isBehind = [&](const Side* other) {
            return (other->now.moments & ~side->now.moments).none();
        };
        if (std::ranges::all_of(m_sides, isBehind)) {
            return side;
        }
    }
    return nullptr;
}

QStringList Meeting::judge(const SceneSketch& result, const QList<Conflict>& open,
                           const QList<Conflict>& fresh) {
    m_result = result;
    m_open = open;
    m_fresh = fresh;
    if (const Side* ahead = foremost()) {
        const bool isExact = result == ahead->now.work && fresh.isEmpty();
        return isExact ? QStringList() : QStringList{"a side that was only behind did not catch up exactly"};
    }
    SceneSketch all = result;
    for (const Side* side : m_sides) {
        all.things.insert(side->now.work.things.begin(), side->now.work.things.end());
    }
    for (const auto& [key, thing] : all.things) {
        for (Aspect aspect : allAspects) {
            judgeCell({key, aspect});
        }
        if (const std::optional<Thing> meant = movedAndReparented(key);
            meant && result.valueAt({key, Aspect::Place}) != meant->valueOf(Aspect::Place)) {
            m_faults << QStringLiteral("%1 is not where it was moved to").arg(quint64(key));
        }
    }
    judgeSubtrees();
    for (const Conflict& conflict : fresh) {
        if (!isJustified(conflict)) {
            m_faults << QStringLiteral("a needless conflict on %1: %2")
                            .arg(quint64(conflict.node().key))
                            .arg(conflict.text());
        }
    }
    return m_faults;
}

Meeting::Claim Meeting::claimOf(const Side& side, Cell cell) const {
    const QString value = side.now.work.valueAt(cell);
    Claim claim = Claim::Firm;
    for (const Side* rival : m_sides) {
        if (rival != &side && rival->now.work.valueAt(cell) != value) {
            claim = std::min(claim, claimAgainst(side, *rival, cell));
        }
    }
    return claim;
}

Meeting::Claim Meeting::claimAgainst(const Side& side, const Side& rival, Cell cell) const {
    if (m_parting) {
        const bool isChanged = side.now.work.valueAt(cell) != m_parting->valueAt(cell);
        if ((mayBeOvertaken(side, rival, cell) || (!isChanged && mayBeOvertaken(rival, side, cell))) &&
            haveAllTravelled()) {
            return Claim::Weak;
        }
        return isChanged ? Claim::Firm : Claim::None;
    }
    const Marks own = newsOf(side, rival, cell);
    const Marks rivals = newsOf(rival, side, cell);
    const Marks byPeople = ~m_chronicle.meetings;
    if ((own & byPeople).none()) {
        const bool isOverwritten = own.none() && (rivals & byPeople).any();
        return isOverwritten && !mayBeOvertaken(rival, side, cell) ? Claim::None : Claim::Weak;
    }
    // A deletion need not hold against someone who has brought the thing back without having seen it.
    const bool isBroughtBack =
        cell.aspect == Aspect::Presence && !side.now.work.has(cell.key) && rivals.any();
    return isBroughtBack || mayBeOvertaken(side, rival, cell) ? Claim::Weak : Claim::Firm;
}

/// Whether the side has brought back an old value, which the rival may have passed on its own way back. A
/// leap can take back both a change and the one before it, and so leave no trace in the cell.
bool Meeting::mayBeOvertaken(const Side& side, const Side& rival, Cell cell) const {
    return newsOf(side, rival, cell).any() &&
           (newsOf(rival, side, cell).any() || hasGone(Way::Leap, rival, side)) && isRestored(side, cell);
}

/// Whether the cell has had this value before. A change and its undoing may count as no change.
bool Meeting::isRestored(const Side& side, Cell cell) const {
    const QString value = side.now.work.valueAt(cell);
    const Marks writers = writersOf(side, cell);
    return std::ranges::any_of(m_chronicle.moments, [&](const Moment& moment) {
        return (moment.moments & ~side.now.moments).none() && (writers & ~moment.acts).any() &&
               moment.work.valueAt(cell) == value;
    });
}

bool Meeting::hasGone(Way way, const Side& side, const Side& rival) const {
    const Marks own = side.now.moments & ~rival.now.moments;
    for (size_t number = 0; number < m_chronicle.moments.size(); ++number) {
        if (own[number] && m_chronicle.moments[number].way == way) {
            return true;
        }
    }
    return false;
}

bool Meeting::haveAllTravelled() const {
    const auto hasTravelled = [&](const Side& side, const Side& rival) {
        return hasGone(Way::UndoOrRedo, side, rival) || hasGone(Way::Leap, side, rival);
    };
    return hasTravelled(*m_sides.front(), *m_sides.back()) && hasTravelled(*m_sides.back(), *m_sides.front());
}

void Meeting::judgeCell(Cell cell) {
    const QString result = m_result.valueAt(cell);
    const auto holdsResult = [&](const Side* side) { return side->now.work.valueAt(cell) == result; };
    if (std::ranges::all_of(m_sides, holdsResult) ||
        (cell.aspect == Aspect::Place && isWorkedOut(cell.key))) {
        return;
    }
    if (std::ranges::none_of(m_sides, holdsResult)) {
        m_faults << QStringLiteral("%1 is %2, which no side had").arg(cell.text(), result);
    }
    for (const Side* side : m_sides) {
        // A deletion is judged once, by the presence. An order goes with whichever place wins.
        const bool counts =
            cell.aspect == Aspect::Presence || (side->now.work.has(cell.key) && cell.aspect != Aspect::Order);
        const QString value = side->now.work.valueAt(cell);
        // Two sides that made the same change may meet first. A third that has overwritten either one then
        // wins.
        const auto holdsItWeakly = [&](const Side* any) {
            return any->now.work.valueAt(cell) == value && claimOf(*any, cell) != Claim::Firm &&
                   newsOf(*any, *side, cell).any();
        };
        if (counts && value != result && claimOf(*side, cell) == Claim::Firm &&
            std::ranges::none_of(m_sides, holdsItWeakly) && !isSetAside(cell, value) &&
            !hasOnlyReparented(*side, cell)) {
            m_faults << QStringLiteral("%1 is %2, and \"%3\" was lost").arg(cell.text(), result, value);
        }
    }
}

/// Whether all that the side did to this place was to choose the parent that the result has too.
bool Meeting::hasOnlyReparented(const Side& side, Cell cell) const {
    if (cell.aspect != Aspect::Place || !m_result.has(cell.key)) {
        return false;
    }
    const Thing& own = side.now.work.things.at(cell.key);
    const auto wasElsewhereIn = [&](const SceneSketch& then) {
        return then.has(cell.key) && then.things.at(cell.key).parent != own.parent &&
               then.things.at(cell.key).x == own.x;
    };
    const auto mayBeParting = [&](const Moment& moment) {
        return wasElsewhereIn(moment.work) && std::ranges::all_of(m_sides, [&](const Side* any) {
                   return (moment.moments & ~any->now.moments).none();
               });
    };
    return own.parent == m_result.things.at(cell.key).parent &&
           (m_parting ? wasElsewhereIn(*m_parting) : std::ranges::any_of(m_chronicle.moments, mayBeParting));
}

bool Meeting::isSetAside(Cell cell, const QString& value) const {
    const auto hasIt = [&](const NodeRef& node) {
        return node && node->key == cell.key && Thing::of(*node).valueOf(cell.aspect) == value;
    };
    return std::ranges::any_of(m_open, [&](const Conflict& conflict) {
        if (!conflict.mine) {
            // The conflict of two sides may have kept a part, which the third then takes out of the subtree.
            const Key top = conflict.theirs->key;
            return value == "gone" && (m_result.isWithin(cell.key, top) ||
                                       (m_sides.size() > 2 && mayBeWithin(m_sides, cell.key, top)));
        }
        if (conflict.cause == Conflict::Cause::CannotReparent && cell.aspect == Aspect::Place) {
            // The position that goes with the parent may have the other side's move in it.
            return conflict.mine->key == cell.key &&
                   value.endsWith(" in " + QString::number(quint64(conflict.mine->parent)));
        }
        if (conflict.field) {
            return aspectOf(conflict) == cell.aspect && hasIt(conflict.mine);
        }
        return hasIt(conflict.mine) || std::ranges::any_of(conflict.below, hasIt, &Change::after);
    });
}

/// Whether the thing has a place that no side had, for one of the two reasons that there can be.
bool Meeting::isWorkedOut(Key key) const {
    if (!m_result.has(key)) {
        return false;
    }
    const Thing& thing = m_result.things.at(key);
    std::set<Key> parents;
    for (const Side* side : m_sides) {
        const SceneSketch& work = side->now.work;
        if (!work.has(key)) {
            continue;
        }
        const Thing& own = work.things.at(key);
        // A third side that has not touched the thing may have that very place by chance.
        const bool counts = m_sides.size() == 2 || claimOf(*side, {key, Aspect::Place}) != Claim::None;
        if (counts && own.parent == thing.parent && own.x == thing.x) {
            return false;
        }
        parents.insert(own.parent);
    }
    // It has lost its parent, and stays where it was in the world.
    for (const Side* side : m_sides) {
        const SceneSketch& work = side->now.work;
        const auto lacksParent = [&](const Side* other) {
            return !other->now.work.has(work.things.at(key).parent);
        };
        if (work.has(key) && work.things.at(key).parent != noKey && thing.parent == noKey &&
            std::ranges::any_of(m_sides, lacksParent) &&
            (thing.x == work.worldX(key) || m_sides.size() > 2)) {
            return true;
        }
    }
    // One side moved it and another reparented it. Where they parted is known, `judge` checks the place.
    return parents.size() > 1 && parents.contains(thing.parent) &&
           (!m_parting || haveAllTravelled() || movedAndReparented(key));
}

/// Where a thing must end that one side has moved, and the other has only given another parent.
std::optional<Thing> Meeting::movedAndReparented(Key key) const {
    if (!m_parting || !m_parting->has(key) || haveAllTravelled()) {
        return std::nullopt;
    }
    const Thing& then = m_parting->things.at(key);
    for (qsizetype index : {0, 1}) {
        const SceneSketch& movers = m_sides[index]->now.work;
        const SceneSketch& groupers = m_sides[1 - index]->now.work;
        if (!movers.has(key) || !groupers.has(key)) {
            break;
        }
        const Thing& moved = movers.things.at(key);
        Thing meant = groupers.things.at(key);
        const auto isAboutItsParent = [&](const Conflict& conflict) {
            return conflict.node().key == key && conflict.cause == Conflict::Cause::CannotReparent;
        };
        if (moved.parent == then.parent && moved.x != then.x && meant.parent != then.parent &&
            groupers.worldX(key) == m_parting->worldX(key) &&
            std::ranges::none_of(m_fresh, isAboutItsParent)) {
            meant.x += moved.x - then.x;
            return meant;
        }
    }
    return std::nullopt;
}

void Meeting::judgeSubtrees() {
    if (m_sides.size() != 2) {
        return;
    }
    for (qsizetype index : {0, 1}) {
        const Side& deleter = *m_sides[index];
        const auto isDeleted = [&](Key key) {
            return key != noKey && !deleter.now.work.has(key) && claimOf(deleter, {key}) == Claim::Firm;
        };
        for (const auto& [key, thing] : m_sides[1 - index]->now.work.things) {
            if (isDeleted(key) && isDeleted(thing.parent) &&
                m_result.has(key) != m_result.has(thing.parent)) {
                m_faults << QStringLiteral("the deletion of %1 was taken in part").arg(quint64(thing.parent));
            }
        }
    }
}

bool Meeting::isJustified(const Conflict& conflict) const {
    const Key key = conflict.node().key;
    if (m_sides.size() > 2) {
        // It may be between two of them, and the third may then have overwritten either value.
        return true;
    }
    const auto hasChanged = [&](const Side* side, Cell cell) {
        const Side* rival = m_sides.front() == side ? m_sides.back() : m_sides.front();
        return side->now.work.valueAt(cell) != rival->now.work.valueAt(cell) &&
               claimOf(*side, cell) != Claim::None;
    };
    if (conflict.cause == Conflict::Cause::BothChanged) {
        // Without the scene of the parting, a parent that lost once is disputed again by the next who holds
        // it.
        // A deletion that lost has not overwritten the place either.
        if (!m_parting && conflict.field == Field::Parent && m_chronicle.disputedPlaces.contains(key)) {
            return true;
        }
        const Cell cell{key, aspectOf(conflict)};
        // Nor can stamps always tell whether a value that was brought back is older or newer than the other.
        const auto hasRestoredIt = [&](const Side* side) { return isRestored(*side, cell); };
        return std::ranges::all_of(m_sides, [&](const Side* side) { return hasChanged(side, cell); }) ||
               (!m_parting && std::ranges::any_of(m_sides, hasRestoredIt));
    }
    if (conflict.cause == Conflict::Cause::CannotReparent) {
        const Key parent = conflict.mine->parent;
        return !m_result.has(parent) || m_result.isWithin(parent, key) || mayBeWithin(m_sides, parent, key);
    }
    const Side* holder = m_sides.front()->now.work.has(key) ? m_sides.front() : m_sides.back();
    const Side* deleter = m_sides.front() == holder ? m_sides.back() : m_sides.front();
    const auto isWanted = [&](const auto& entry) {
        const Key below = entry.first;
        const auto isChanged = [&](Aspect aspect) { return hasChanged(holder, {below, aspect}); };
        const auto couldNotLeave = [&](const Conflict& other) {
            return other.node().key == below && other.field == Field::Parent;
        };
        // A part that was taken out of the subtree has changed it too.
        const bool wasWithin = m_parting && m_parting->has(below) && m_parting->isWithin(below, key);
        return (wasWithin || holder->now.work.isWithin(below, key)) &&
               (std::ranges::any_of(allAspects, isChanged) || std::ranges::any_of(m_open, couldNotLeave));
    };
    return hasChanged(deleter, {key}) && std::ranges::any_of(holder->now.work.things, isWanted);
}

} // namespace diorama::test
