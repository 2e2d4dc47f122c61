// Shown scene in, and out comes the scene that one window draws and picks in: markers have their types'
// models, and what the window hides is not visible. Commands, scripts and exports read the shown scene, and
// so never meet either.
#pragma once

#include "core/evaluate/Evaluator.h"
#include "core/evaluate/markers/HiddenNodes.h"
#include "core/evaluate/markers/TypeModel.h"

namespace diorama {

/// At all markers together. Further markers keep their icons.
inline constexpr size_t maxNodesOfTypeModels = 200'000;

class DrawnScene {
public:
    /// Where the scene began as a copy of the last one, the cost follows what has changed and the number of
    /// types. Hiding something else goes through all nodes once.
    void follow(const Evaluator& evaluated, const HiddenNodes& hidden, bool showsModels);

    const Scene& scene() const { return m_drawn; }
    /// Whether it is just the shown scene.
    bool isPlain() const { return m_hiddenKeys.isEmpty() && m_modelAt.isEmpty(); }

private:
    using ModelRef = std::shared_ptr<const TypeModel>;

    void note(const Node* before, const Node* after, QSet<Key>& stale);
    void renewModels(const Expander& prefabs, bool showsModels, QSet<Key>& stale);
    void renewHiding(Key key);
    /// Returns false if there is no room for its model.
    bool renewModelAt(Key key);

    Scene m_shown;
    Scene m_drawn;
    HiddenNodes m_hidden;
    QSet<Key> m_hiddenKeys;
    /// These three go by type. The first has each one's prefab, if it names one.
    QHash<Key, Key> m_prefabs;
    QHash<Key, ModelRef> m_models;
    QHash<Key, QSet<Key>> m_markers;
    QHash<Key, ModelRef> m_modelAt;
    /// The markers for whose models there was no room.
    QSet<Key> m_waiting;
    size_t m_modelNodes = 0;
};

} // namespace diorama
