// One tree of steps, shared by the room. Editing after an undo starts a branch.
#pragma once

#include "core/edit/Patch.h"
#include "core/edit/history/Label.h"
#include "core/edit/history/Naming.h"

namespace diorama {

/// Past any of these the oldest steps are pruned, the same ones everywhere. Checkpoints do not count.
struct HistoryCap {
    qsizetype steps = 50'000;
    qsizetype changedNodes = 500'000;
    qsizetype bytes = qsizetype{256} << 20;
    /// This many of the newest stay however large they are, up to `newestNodes` and `newestBytes` in all.
    qsizetype newestSteps = 20;
};

inline constexpr qsizetype newestNodes = 2 * maxNodes + 100'000;
inline constexpr qsizetype newestBytes = maxSceneBytes;
/// With its checkpoints. An Edit that would take the history past either, even with all else pruned, is
/// refused.
inline constexpr qsizetype maxHistoryBytes = qsizetype{2304} << 20;
inline constexpr qsizetype maxCheckpoints = 10'000;

struct Step {
    StepId id;
    Person author;
    Label label;
    Patch patch;
    /// Of the whole scene. By these a file that was saved from the room is recognised as this step.
    Digest sceneBefore{};
    Digest sceneAfter{};
    /// Of the patch.
    qsizetype bytes = 0;
    /// By its author's clock, which may be wrong, so it orders and decides nothing.
    WallTime time{};
};

/// Leads from the scene of a step's parent to the scene that the step was made on. It is empty unless the
/// steps between the two have been pruned, or were applied in another order elsewhere.
struct Bridge {
    Patch patch;
    qsizetype bytes = 0;

    static Bridge of(const Patch& changes);
};

class History {
public:
    struct Entry {
        std::shared_ptr<const Step> step;
        /// Null for a step that follows the start. Undo leads here.
        StepId parent;
        /// For a merge, the step that the newcomer had reached.
        StepId otherParent;
        Bridge bridge;
        /// The child that the room last came back from.
        StepId redo;
        /// Empty unless it is a checkpoint. It follows from `namings`, so set both with `setNamings`.
        QString checkpoint;
        QList<Naming> namings;
        /// The name of whoever took it back, until it is redone.
        std::optional<QString> undoneBy;

        void setNamings(QList<Naming> given) {
            checkpoint = titleOf(given);
            namings = std::move(given);
        }
    };

    /// The steps between two points of the tree, each in the order of travel.
    struct Route {
        QList<const Entry*> undone;
        QList<const Entry*> redone;
    };

    struct Position {
        StepId current;
        StepId head;
        StepId redoAtStart;
    };

    History() = default;
    explicit History(Digest startScene, HistoryCap cap = {}) : m_startScene(startScene), m_cap(cap) {}

    /// A step comes after its parents.
    const SharedMap<quint64, Entry>& entries() const { return m_entries; }
    qsizetype size() const { return m_entries.size(); }
    const Entry& at(qsizetype row) const { return *m_entries.at(row); }
    const Entry* find(StepId id) const;
    /// Whether it is the start, or a step that is there.
    bool contains(StepId id) const { return id == StepId() || find(id); }
    /// -1 for the start, or a step that is not there.
    qsizetype rowOf(StepId id) const;

    /// The step whose scene is showing. Null at the start.
    StepId current() const { return m_position.current; }
    /// The step at which the work stands. It is the current one, except after a jump back or to another
    /// branch, which is taken as a look at the history until someone makes a step from there. A merge works
    /// from the head, so a look is no change and makes nobody's work vanish. An undo does move the head.
    StepId head() const { return m_position.head; }
    /// What Redo would bring back; null if nothing.
    StepId next() const;
    const Position& position() const { return m_position; }

    /// The arguments of these four must be the start, or steps that are there.
    Digest sceneAt(StepId id) const { return id.isNull() ? m_startScene : find(id)->step->sceneAfter; }
    Route route(StepId from, StepId to) const;
    Route routeTo(StepId target) const { return route(current(), target); }
    Patch patchBetween(StepId from, StepId to) const;

    /// The start or the newest step that has this scene, if any has.
    std::optional<StepId> stepWithScene(Digest scene) const;

    const HistoryCap& cap() const { return m_cap; }
    qsizetype bytes() const { return m_bytes; }
    qsizetype checkpointCount() const { return m_checkpoints; }

    /// The step follows the current one, and becomes it and the head. Its `sceneAfter` must be set.
    void record(Step step, StepId otherParent = {});
    /// Notes who undid the steps on the way, if anyone is named.
    void moveTo(StepId target, const std::optional<QString>& mover = {});
    void setHead(StepId head) { m_position.head = head; }
    void setCheckpoint(StepId id, const QString& title, EditId namedBy);
    /// Brings it under its cap. See Pruning.cpp.
    void prune();
    /// If it cannot take that much more, it prunes all that it may. Returns whether it then can.
    bool makeRoomFor(qsizetype moreBytes);

    /// For building one from a snapshot or from two others. The entry's parents must be there.
    void append(Entry entry);
    /// Of a step that is there, with the same parents.
    void replace(Entry entry);
    void restorePosition(const Position& position) { m_position = position; }

private:
    void count(const Entry& entry, int sign);

    SharedMap<quint64, Entry> m_entries;
    SharedMap<StepId, quint64> m_serials;
    Digest m_startScene{};
    HistoryCap m_cap;
    Position m_position;
    qsizetype m_bytes = 0;
    qsizetype m_checkpoints = 0;
    /// What counts towards the cap.
    qsizetype m_prunableNodes = 0;
    qsizetype m_prunableBytes = 0;
};

/// Whether it can take that much more, and still be stored and sent.
Result<> checkRoomFor(const History& history, qsizetype moreBytes);

} // namespace diorama
