// Keeps a History under its cap.
//
// Steps go oldest first, wherever they are in the tree. Checkpoints, the current step, the head and the
// newest few stay. A step that stays still leads to the scene that it led to: the pruned steps between it and
// the nearest ancestor that stays are folded into its bridge. Those that lie before all that stays are simply
// dropped, and the start moves up past them.
#include "core/edit/history/History.h"

#include <QHash>
#include <QSet>

namespace diorama {
namespace {

/// The row from which on the steps are among the newest, and stay.
qsizetype firstOfNewest(const History& history) {
    qsizetype row = history.size();
    qsizetype nodes = 0;
    qsizetype bytes = 0;
    for (; row > 0 && history.size() - row < history.cap().newestSteps; --row) {
        const Step& step = *history.at(row - 1).step;
        nodes += step.patch.size();
        bytes += step.bytes;
        if (nodes > newestNodes || bytes > newestBytes) {
            break;
        }
    }
    return row;
}

class Pruner {
public:
    Pruner(const History& history, QSet<StepId> pruned) : m_old(history), m_pruned(std::move(pruned)) {}

    History run() {
        const StepId start = newStart();
        History kept(m_old.sceneAt(start), m_old.cap());
        for (History::Entry entry : m_old.entries()) {
            const StepId id = entry.step->id;
            const StepId anchor = m_anchors.value(entry.parent, entry.parent);
            if (m_pruned.contains(id)) {
                m_anchors.insert(id, anchor);
                continue;
            }
            if (anchor != entry.parent) {
                const Patch folded = m_old.patchBetween(anchor.isNull() ? start : anchor, entry.parent);
                entry.bridge = Bridge::of(folded + entry.bridge.patch);
                entry.parent = anchor;
            }
            entry.otherParent = m_anchors.value(entry.otherParent, entry.otherParent);
            entry.redo = firstKeptFrom(entry.redo);
            kept.append(std::move(entry));
        }
        History::Position position = m_old.position();
        position.redoAtStart = firstKeptFrom(position.redoAtStart);
        kept.restorePosition(position);
        return kept;
    }

private:
    /// The last pruned step that lies before all that stay.
    StepId newStart() const {
        if (m_old.current().isNull() || m_old.head().isNull()) {
            return {};
        }
        QSet<StepId> followsKept;
        std::optional<StepId> common;
        for (const History::Entry& entry : m_old.entries()) {
            const bool isKept = !m_pruned.contains(entry.step->id);
            if (isKept && !followsKept.contains(entry.parent)) {
                const History::Route route = m_old.route(common.value_or(entry.parent), entry.parent);
                common = route.undone.isEmpty() ? common.value_or(entry.parent) : route.undone.back()->parent;
            }
            if (isKept || followsKept.contains(entry.parent)) {
                followsKept.insert(entry.step->id);
            }
        }
        return common.value_or(StepId());
    }

    /// Follows what Redo would bring back.
    StepId firstKeptFrom(StepId id) const {
        while (m_pruned.contains(id)) {
            const StepId next = m_old.find(id)->redo;
            id = m_old.rowOf(next) > m_old.rowOf(id) ? next : StepId();
        }
        return id;
    }

    const History& m_old;
    const QSet<StepId> m_pruned;
    /// For each pruned step, its nearest ancestor that stays.
    QHash<StepId, StepId> m_anchors;
};

} // namespace

void History::prune() {
    const qsizetype steps = size() - m_checkpoints;
    if (steps <= m_cap.steps && m_prunableNodes <= m_cap.changedNodes && m_prunableBytes <= m_cap.bytes) {
        return;
    }
    // An eighth goes at once, because this takes a pass over all the steps.
    const auto surplus = [](qsizetype amount, qsizetype cap) { return amount - (cap - cap / 8); };
    qsizetype surplusSteps = surplus(steps, m_cap.steps);
    qsizetype surplusNodes = surplus(m_prunableNodes, m_cap.changedNodes);
    qsizetype surplusBytes = surplus(m_prunableBytes, m_cap.bytes);
    // The newest are spared, and older steps do not pay for them: else one large step would end all undo.
    const qsizetype end = firstOfNewest(*this);
    for (qsizetype row = end; row < size(); ++row) {
        const Entry& entry = at(row);
        surplusNodes -= entry.checkpoint.isEmpty() ? entry.step->patch.size() : 0;
        surplusBytes -= entry.checkpoint.isEmpty() ? entry.step->bytes : 0;
    }
    if (steps <= m_cap.steps && surplusNodes <= m_cap.changedNodes / 8 && surplusBytes <= m_cap.bytes / 8) {
        return;
    }

    QSet<StepId> pruned;
    for (qsizetype row = 0; row < end && std::max({surplusSteps, surplusNodes, surplusBytes}) > 0; ++row) {
        const Entry& entry = at(row);
        const Step& step = *entry.step;
        if (entry.checkpoint.isEmpty() && step.id != current() && step.id != head()) {
            pruned.insert(step.id);
            --surplusSteps;
            surplusNodes -= step.patch.size();
            surplusBytes -= step.bytes;
        }
    }
    if (!pruned.isEmpty()) {
        *this = Pruner(*this, std::move(pruned)).run();
    }
}

} // namespace diorama
