// The nodes that the inspector shows, gone through once so that its rows need not each do so.
#pragma once

#include "core/scene/Scene.h"

#include <QSet>

#include <bitset>

namespace diorama {

using Nodes = QList<const Node*>;

/// A bit for each Kind.
using KindSet = std::bitset<kindCount>;
using FieldSet = std::bitset<size_t(lastField) + 1>;

Nodes ofKinds(const Nodes& nodes, KindSet kinds);

struct InspectedNodes {
    /// Keeps the nodes alive.
    Scene scene;
    Nodes all;
    /// The first of each kind, and for each field one of that kind that differs in it. So they agree on a
    /// field just where all do.
    Nodes samples;
    /// Those that an instance overrides in any of them.
    FieldSet overridden;
    /// Which of their properties those are.
    QSet<QString> overriddenProperties;

    /// The nodes are the scene's.
    static InspectedNodes of(const Scene& scene, const Nodes& nodes);

    /// Without those that lie under others of them. A child goes along with its parent, so placing both would
    /// move it twice.
    InspectedNodes tops() const;
    /// A cut is not drawn, so it has no surface to set. There may be none left.
    InspectedNodes withoutCuts() const;
};

} // namespace diorama
