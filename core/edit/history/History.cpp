#include "core/edit/history/History.h"

#include "core/base/Text.h"

namespace diorama {

Bridge Bridge::of(const Patch& changes) {
    const Patch patch = compacted(changes);
    return {patch, bytesOf(patch)};
}

const History::Entry* History::find(StepId id) const {
    const quint64* serial = m_serials.find(id);
    return serial ? m_entries.find(*serial) : nullptr;
}

qsizetype History::rowOf(StepId id) const {
    const quint64* serial = m_serials.find(id);
    return serial ? qsizetype(*serial) - 1 : -1;
}

StepId History::next() const {
    const StepId redo = current().isNull() ? m_position.redoAtStart : find(current())->redo;
    const Entry* entry = find(redo);
    return entry && entry->parent == current() ? redo : StepId();
}

History::Route History::route(StepId from, StepId to) const {
    Route route;
    // A parent is older than its children, so climbing from the younger end meets the common ancestor.
    while (from != to) {
        const bool climbsOwnSide = rowOf(from) > rowOf(to);
        StepId& younger = climbsOwnSide ? from : to;
        const Entry* entry = find(younger);
        (climbsOwnSide ? route.undone : route.redone).append(entry);
        younger = entry->parent;
    }
    std::ranges::reverse(route.redone);
    return route;
}

Patch History::patchBetween(StepId from, StepId to) const {
    const Route way = route(from, to);
    Patch changes;
    for (const Entry* entry : way.undone) {
        changes.append(inverted(entry->step->patch));
        changes.append(inverted(entry->bridge.patch));
    }
    for (const Entry* entry : way.redone) {
        changes.append(entry->bridge.patch);
        changes.append(entry->step->patch);
    }
    return compacted(changes);
}

std::optional<StepId> History::stepWithScene(Digest scene) const {
    if (scene == m_startScene) {
        return StepId();
    }
    std::optional<StepId> newest;
    for (const Entry& entry : m_entries) {
        if (entry.step->sceneAfter == scene) {
            newest = entry.step->id;
        }
    }
    return newest;
}

void History::record(Step step, StepId otherParent) {
    step.sceneBefore = sceneAt(current());
    step.bytes = step.bytes > 0 ? step.bytes : bytesOf(step.patch);
    makeRoomFor(step.bytes);
    otherParent = contains(otherParent) ? otherParent : StepId();
    const StepId parent = std::exchange(m_position.current, step.id);
    m_position.head = step.id;
    append({.step = std::make_shared<const Step>(std::move(step)),
            .parent = parent,
            .otherParent = otherParent});
    prune();
}

void History::moveTo(StepId target, const std::optional<QString>& mover) {
    const auto idsOf = [](const QList<const Entry*>& entries) {
        QList<StepId> ids;
        std::ranges::transform(entries, std::back_inserter(ids),
                               [](const Entry* one) { return one->step->id; });
        return ids;
    };
    const Route way = routeTo(target);
    // Replacing an entry ends the validity of the route's pointers.
    const QList<StepId> undone = idsOf(way.undone);
    const QList<StepId> redone = idsOf(way.redone);
    // Leaving a branch that was only being looked at takes nothing back.
    const qsizetype lookedAt = route(head(), current()).redone.size();
    qsizetype passed = 0;
    for (StepId id : undone) {
        Entry entry = *find(id);
        if (entry.parent.isNull()) {
            m_position.redoAtStart = id;
        } else {
            Entry parent = *find(entry.parent);
            parent.redo = id;
            replace(std::move(parent));
        }
        entry.undoneBy = ++passed > lookedAt && mover ? mover : entry.undoneBy;
        replace(std::move(entry));
    }
    for (StepId id : redone) {
        Entry entry = *find(id);
        entry.undoneBy.reset();
        replace(std::move(entry));
    }
    m_position.current = target;
}

bool History::makeRoomFor(qsizetype moreBytes) {
    if (m_bytes + moreBytes > maxHistoryBytes) {
        const HistoryCap usual = std::exchange(m_cap, {0, 0, 0, 0});
        prune();
        m_cap = usual;
    }
    return m_bytes + moreBytes <= maxHistoryBytes;
}

void History::setCheckpoint(StepId id, const QString& title, EditId namedBy) {
    Entry entry = *find(id);
    entry.setNamings(title.isEmpty() ? QList<Naming>() : QList<Naming>{{title, namedBy}});
    replace(std::move(entry));
}

void History::append(Entry entry) {
    count(entry, 1);
    const auto serial = quint64(size()) + 1;
    m_serials.insert(entry.step->id, serial);
    m_entries.insert(serial, std::move(entry));
}

void History::replace(Entry entry) {
    const quint64 serial = *m_serials.find(entry.step->id);
    count(*m_entries.find(serial), -1);
    count(entry, 1);
    m_entries.insert(serial, std::move(entry));
}

void History::count(const Entry& entry, int sign) {
    m_bytes += sign * (entry.step->bytes + entry.bridge.bytes);
    if (entry.checkpoint.isEmpty()) {
        m_prunableNodes += sign * entry.step->patch.size();
        m_prunableBytes += sign * entry.step->bytes;
    } else {
        m_checkpoints += sign;
    }
}

Result<> checkRoomFor(const History& history, qsizetype moreBytes) {
    if (!History(history).makeRoomFor(moreBytes)) {
        return failure(Text::tr("the history would take more than %L1 MiB; remove a checkpoint to make room")
                           .arg(maxHistoryBytes >> 20));
    }
    return {};
}

} // namespace diorama
