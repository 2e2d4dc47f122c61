// One seeded run in a room with owners: a teacher locks plots and makes pupils watchers, while all of them
// edit, leave, crash and are cut off.
//
// The oracle knows nothing of the rules' code. It notes when each prohibition was made and each box was
// added, renamed or deleted, and what their authors could see then. Nothing that has been forbidden is
// allowed again.
#pragma once

#include "tests/sim/Room.h"

namespace diorama::test {

class OwnerStorm {
public:
    explicit OwnerStorm(quint32 seed) : m_room({}, seed) {}

    /// What went wrong; empty if nothing did.
    QStringList run();

    QStringList diary;

private:
    struct Prohibition {
        const Instance* owner = nullptr;
        EditId id;
        /// A pupil who becomes a watcher, or else the one who keeps the plot.
        QString pupil;
        Key plot = noKey;
        Scene seenByOwner;
        /// Once it had applied. The room may have taken more while it was on its way.
        Scene seenWhenApplied;
        /// From then on, no part of the room can have taken an Edit before it heard of this.
        Time certainAt{};
    };
    /// One Edit. No box is the subject of two, so none hides what became of another.
    struct Box {
        enum class Fate { Added, Renamed, Deleted };

        const Instance* author = nullptr;
        Fate fate = Fate::Added;
        EditId id;
        Key key = noKey;
        Key plot = noKey;
        /// For a deletion, a node that was made after this one, and that nobody touches.
        Key witness = noKey;
        Time time{};
        /// Its author's window already said that it was not allowed.
        bool isInVain = false;

        bool showsIn(const Scene& scene) const;
    };

    void begin();
    void work(Instance& instance);
    void add(Instance& instance);
    void change(Instance& instance);
    void submit(Instance& instance, const Edit& edit, Box box);
    void forbid();
    void strike(Instance& victim);
    void heal();
    QStringList audit(const Box& box, const Model& model) const;
    bool isOnAuthorsDisk(const Box& box) const;
    void note(const QString& line);

    Room m_room;
    QStringList m_pupils;
    QList<Key> m_plots;
    /// The boxes that were there from the start, and that nobody has touched yet.
    QList<NodeRef> m_props;
    Key m_witness = noKey;
    QList<Prohibition> m_prohibitions;
    QList<Box> m_boxes;
    QList<PeerId> m_leavers;
};

} // namespace diorama::test
