// What the viewport shows of the difference between two scenes.
#pragma once

#include "core/edit/EditId.h"
#include "core/scene/Scene.h"

#include <QHash>

#include <functional>

namespace diorama {

inline constexpr qsizetype maxTintedChanges = 10'000;
/// With the groups that hold them in place.
inline constexpr qsizetype maxGhostNodes = 1000;
inline constexpr qsizetype maxChangeTraces = 200;

/// Where a node was, and where it has gone.
struct ChangeTrace {
    Kind kind = Kind::Group;
    bool hasGhost = false;
    Person author;
    glm::dvec3 from{0};
    /// Nothing if it has been deleted.
    std::optional<glm::dvec3> to;
};

struct ChangeMarks {
    /// The nodes that were added or changed, each with the last who did so. That may be nobody that is known.
    QHash<Key, Person> tinted;
    /// See-through copies of the surfaces that were moved, resized or deleted, under keys of their own.
    Scene ghosts;
    QHash<Key, Person> ghostAuthors;
    QList<ChangeTrace> traces;
    /// Whether a limit has left something out.
    bool isPartial = false;
};

/// Both are shown scenes. `authorOf` is asked about stored nodes.
ChangeMarks marksBetween(const Scene& before, const Scene& after,
                         const std::function<std::optional<Person>(Key)>& authorOf);

} // namespace diorama
