// Which prefabs hold which, and how large each comes to. It makes no part, so it is quick also where making
// them would never end.
//
// Two Edits that are each harmless can make a cycle between them, or multiply past a limit. No Edit is
// refused for that as it applies. Instead, every member leaves out the same things:
//  - A cycle is cut at the instance with the highest key in it, which then has no parts.
//  - A prefab past a limit has no parts, and counts as empty in those that hold it.
//  - If all instances together have too many parts, the prefabs that take the most have none.
#pragma once

#include "core/scene/Scene.h"

#include <QHash>
#include <QSet>

namespace diorama {

/// Of prefabs within prefabs, counting the outermost.
inline constexpr int maxNesting = 16;
inline constexpr qsizetype maxPartsOfPrefab = 100'000;
/// Of all instances together. Their bytes count against `maxSceneBytes`.
inline constexpr qsizetype maxShownParts = 1'000'000;

class Nesting {
public:
    enum class Excess { None, TooDeep, TooLarge, TooManyInstances };

    struct Measure {
        qsizetype parts = 0;
        qsizetype bytes = 0;
        int depth = 0;
        int nesting = 1;
        /// Of all that its parts follow from.
        Digest version{};
        Excess excess = Excess::None;
    };

    /// Its cost follows the definitions that have changed since the last scene, and the number of prefabs.
    /// Returns whether any measure may have changed.
    bool follow(const Scene& stored);

    /// Of the scene that it last followed.
    const QHash<Key, Measure>& measures() const { return m_measures; }
    const QSet<Key>& cutInstances() const { return m_cut; }

    QList<Key> instancesIn(Key prefab) const;
    /// Of an instance inside a definition.
    bool hasPartsWhenNested(const Node& instance) const;
    /// Whether its instances in the scene have parts.
    bool isShown(Key prefab) const;

private:
    struct Outline {
        /// Of its own nodes.
        Measure own;
        /// The most anchors on the way to any of them.
        int anchors = 0;
        /// Pairs of an instance and its prefab.
        QList<std::pair<Key, Key>> nested;
    };

    void outline(Outline& whole, Key parent, int depth, int anchors) const;
    /// For each prefab, those that it holds by instances which are not cut.
    QHash<Key, QSet<Key>> edges() const;
    void cutCycles();
    /// Those that it holds have been measured.
    Measure measure(Key prefab) const;
    void limitTotal();

    Scene m_stored;
    QHash<Key, Outline> m_outlines;
    QHash<Key, Measure> m_measures;
    QSet<Key> m_cut;
};

} // namespace diorama
