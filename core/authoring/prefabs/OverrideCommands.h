// Lists what an instance has changed about its prefab, takes that back, or makes it the prefab's. The Edits
// are of the stored scene.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

struct ListedOverride {
    /// The stored instance that holds it.
    Key instance = noKey;
    PartOverride override;
    /// The part as the prefab has it. Nothing if it is gone, or no longer has the field.
    std::optional<Node> original;
    /// `noKey` unless the part is in the shown scene.
    Key part = noKey;
};

/// Of a part, those of its own fields. Of an instance, at any level, also those of its parts.
QList<ListedOverride> overridesAt(const Evaluator& draft, Key key);

Edit reverting(const QList<ListedOverride>& overrides);

/// Each goes into the prefab of the instance that holds it. For a part that comes from a prefab nested in
/// that one, it becomes an override there, so the inner prefab stays as it is. Those whose part is gone stay.
Edit applying(const Evaluator& draft, const QList<ListedOverride>& overrides);

/// The stored nodes that hang right under an instance or one of its parts, but for notes.
QList<Key> childrenAddedTo(const Evaluator& draft, Key instance);
/// Moves such children into the prefab. It passes over any other node.
Edit applyingChildren(const Evaluator& draft, const QList<Key>& children, KeySource& freshKeys);

} // namespace diorama
