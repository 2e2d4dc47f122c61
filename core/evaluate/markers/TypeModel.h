// The generated nodes that show a type's prefab at one of its markers. Only a DrawnScene has them.
#pragma once

#include "core/evaluate/prefabs/Expander.h"

namespace diorama {

struct TypeModel {
    /// As `RepeatedPrefab::versionOf` gives it.
    Digest version{};
    /// A group, and then its parts, parents first. Each one's parent is a place in this list. It is empty if
    /// the prefab has no surface.
    std::vector<Node> nodes;

    /// It has only groups and surfaces, with their cuts already taken out. So it lights nothing, cuts nothing
    /// and points at nothing, and a marker in it brings no further model.
    static TypeModel of(const Expander& prefabs, Key prefab);

    void addTo(Scene& drawn, Key marker) const;
    void removeFrom(Scene& drawn, Key marker) const;
};

bool showsTypeModel(const Scene& drawn, Key marker);
/// Such a node is drawn and picked, but nothing stands on it, snaps to it or runs into it.
bool isOfTypeModel(const Scene& drawn, Key key);

} // namespace diorama
