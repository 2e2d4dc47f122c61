// Changes a Scene while noting the Patch, and takes it all back unless it is committed.
#pragma once

#include "core/edit/Patch.h"

namespace diorama {

class TransformTable;

class Transaction {
public:
    /// With no TransformTable, it works out what it needs, which suits a preview but never `update`.
    explicit Transaction(Scene& scene, TransformTable* transforms = nullptr)
        : m_scene(scene), m_transforms(transforms) {}
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    const Scene& scene() const { return m_scene; }
    TransformTable* transforms() const { return m_transforms; }

    void put(NodeRef node);
    void remove(Key key);

    /// Removes those of the nodes that leave no child behind, and returns the rest.
    QList<Key> removeChildless(const QList<Key>& keys);

    /// Mends what changes from another version of the scene have broken: a new node whose parent is missing
    /// goes to the top, and one that cannot have its new parent goes back. Returns those, as they were meant.
    QList<NodeRef> mendHierarchy();

    /// Whether these nodes, and all under them, hang soundly from the top.
    Result<> checkHierarchy(const QList<Key>& keys) const;
    /// The same for all that have been made or given another parent.
    Result<> checkHierarchy() const;

    /// What it has done so far.
    Patch patch() const { return compacted(m_changes); }
    void keep() { m_changes.clear(); }
    /// Keeps it, and returns the patch.
    Patch commit();

private:
    Scene& m_scene;
    TransformTable* const m_transforms;
    Patch m_changes;
};

/// Makes the nodes what the patch says that they become, unless that would break the hierarchy.
Result<Patch> applyChecked(Scene& scene, const Patch& patch);

} // namespace diorama
