// What the stamp tool puts down: copies of one model, or instances of one prefab.
#pragma once

#include "core/edit/Edit.h"
#include "core/geometry/Bounds.h"
#include "core/import/Conversion.h"

namespace diorama {

class Workspace;

class Stamp {
public:
    struct Spot {
        Transform transform;
        Key parent = noKey;

        bool operator==(const Spot&) const = default;
    };

    Stamp(Workspace& workspace, ImportedFile file);
    Stamp(Workspace& workspace, const Node& prefab);

    const QString& name() const { return m_name; }
    const Bounds& extent() const { return m_extent; }
    /// Empty unless it cuts what it is put under.
    const Bounds& opening() const { return m_opening; }
    /// Far lower than it is wide, as a floor tile is.
    bool isFlat() const;
    /// A place for its origin that counts as on the grid. That is the world's, except for a prefab that was
    /// made of things on the grid: its origin may lie between two lines.
    glm::dvec3 gridOrigin(double step) const;

    /// One copy to preview, its root first. Its keys never enter the scene.
    QList<NodeRef> ghostAt(const Spot& spot) const;
    /// With the resources that the ghosts need, until the first copy brings them.
    Edit preview(const QList<NodeRef>& ghosts) const;
    /// One step that adds a copy at each.
    Edit adding(const QList<Spot>& spots) const;

    /// The room that each copy in the scene takes up.
    QList<Bounds> copies() const;
    /// The same for the copy that this node is, or is a part of.
    std::optional<Bounds> copyAround(Key key) const;

private:
    bool isCopy(const Node& node) const;

    Workspace& m_workspace;
    QString m_name;
    Bounds m_extent;
    Bounds m_opening;
    /// Nothing for a prefab of the scene's own.
    std::optional<ImportedFile> m_file;
    /// The same, with its resources as they will be keyed here.
    std::optional<ImportedFile> m_adopted;
    AddResources m_resources;
    Node m_root;
    /// A prefab's one instance, where the prefab was made.
    Scene m_original;
};

/// Whether they share more than that part of the larger one's length, along every axis.
bool overlapBy(double share, const Bounds& one, const Bounds& other);

} // namespace diorama
