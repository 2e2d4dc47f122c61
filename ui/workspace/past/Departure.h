// Where in the history someone left a room, and what the scene was there.
#pragma once

#include "core/edit/Model.h"

namespace diorama {

/// Little enough to remember for every room.
struct Departure {
    StepId step;
    Digest scene{};

    static Departure from(const Model& model) { return {model.history.current(), model.scene.digest()}; }
    bool operator==(const Departure&) const = default;
};

/// A scene to compare the present one with.
struct EarlierScene {
    Scene scene;
    /// The steps after this one tell who changed what.
    StepId step;
    /// False if it is only the nearest that the history still has.
    bool isExact = true;
};

/// A step that has been undone since is still found. For one that has been pruned, it is the scene before the
/// oldest steps that are left. Nothing if the room has never had that step or that scene.
std::optional<EarlierScene> sceneLeftAt(const Model& model, const Departure& departure);

struct OthersChanges {
    /// The nodes that differ, and that someone else has had a hand in.
    qsizetype count = 0;
    /// As far as the history tells.
    QStringList names;
};

OthersChanges changesByOthers(const Model& model, const EarlierScene& earlier, const Person& me);

} // namespace diorama
