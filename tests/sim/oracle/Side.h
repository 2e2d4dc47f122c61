// What the oracle knows of some people who are together, or of one who is away.
#pragma once

#include "core/edit/merge/Conflict.h"
#include "tests/sim/oracle/SceneSketch.h"

#include <bitset>
#include <set>

namespace diorama::test {

/// A set of acts or of moments, by their numbers. An *act* is a change of the work: a step, an undo, a redo
/// or a meeting. A *moment* is the work as it stood after one, so an Edit that two sides applied after
/// different Edits is one act and two moments.
using Marks = std::bitset<512>;

/// How a moment was reached.
enum class Way {
    Onward,
    UndoOrRedo,
    /// From another part of the history, past any number of steps at once.
    Leap,
};

struct Moment {
    SceneSketch work;
    /// Those that led to it. The moments include itself.
    Marks acts;
    Marks moments;
    Way way = Way::Onward;
};

/// What all sides have done.
struct Chronicle {
    std::vector<Moment> moments;
    /// The acts that nobody made on purpose.
    Marks meetings;
    /// The things whose place or presence has been in a conflict.
    std::set<Key> disputedPlaces;
};

struct Side {
    /// Its `work` is the scene, unless they are looking at an old step.
    Moment now;
    /// The acts that gave each cell its value.
    std::map<Cell, Marks> writers;
    SceneSketch shown;
    StepId head;
    StepId current;
    /// In the order in which the history lists them.
    QList<StepId> steps;
    /// Those that were in flight when a link fell, and that made no step here.
    std::set<StepId> refused;
    /// The Checkpoint Edits that they know of, and those of them that were since replaced.
    Marks namings;
    Marks replacedNamings;
    std::set<ConflictId> open;
    std::set<ConflictId> settled;
};

} // namespace diorama::test
