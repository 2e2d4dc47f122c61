// The prefabs, materials and types that cannot be shown as they were meant. None of it loses anything, and an
// undo mends it. core/problems lists these with all other problems.
#pragma once

#include "core/evaluate/prefabs/Nesting.h"

#include <map>

namespace diorama {

struct ResourceProblem {
    enum class Cause {
        MissingPrefab,
        MissingMaterial,
        MissingType,
        Cycle,
        TooDeep,
        TooLarge,
        TooManyInstances
    };

    Cause cause = Cause::MissingPrefab;
    /// The resource that is missing or past a limit, or the instance at which a cycle is cut.
    Key key = noKey;

    /// The stored nodes that lack something because of it.
    QList<Key> affected(const Scene& stored) const;
    /// A plain sentence, with users' names in it.
    QString text(const Scene& stored) const;
    /// A clause that says why an Edit that would cause it is refused.
    QString refusal(const Scene& stored) const;

    bool isMissingResource() const { return cause <= Cause::MissingType; }
    auto operator<=>(const ResourceProblem&) const = default;
};

/// Nothing unless some node uses the key, and no resource of the right kind has it.
std::optional<ResourceProblem> missingResourceAt(const Scene& stored, Key key);
/// The cycles and the prefabs past a limit.
QList<ResourceProblem> nestingProblemsOf(const Nesting& nesting);

/// All of those, sorted. The Nesting has followed the scene.
QList<ResourceProblem> resourceProblemsOf(const Scene& stored, const Nesting& nesting);

/// For telling people of each problem once.
class ResourceProblemWatch {
public:
    /// Those that the last scene did not have, or that affected fewer nodes there.
    QList<ResourceProblem> follow(const Scene& stored);
    /// All that the last scene had, sorted.
    QList<ResourceProblem> problems() const;

private:
    Nesting m_nesting;
    /// With the number of nodes that use its key.
    std::map<ResourceProblem, qsizetype> m_known;
};

} // namespace diorama
