// Which node of the Godot scene each exported node becomes.
//
// The scene inherits from a GLB that has all that is drawn, and the groups above that. Every other node is
// made by the scene file itself, and so can be a marker, an area or a path. A volume or a path that is in the
// GLB cannot change its class, so it gets an area or a path under it, and that one has its values.
#pragma once

#include "core/formats/game/GameData.h"
#include "core/formats/gltf/GltfOutline.h"
#include "core/formats/godot/GodotText.h"
#include "core/physics/Colliders.h"

namespace diorama {

struct GodotNode {
    const Node* node = nullptr;
    /// A row, or -1 at the top.
    qsizetype parent = -1;
    glm::dmat4 world{1};
    bool isImported = false;
    /// Its triangles are not repeated as text: the importer is asked to make their body.
    bool collidesAsMesh = false;
    /// Of any other form.
    std::optional<PlacedCollider> collider;
    QString name;
    QSet<QString> childNames;

    bool needsStandIn() const {
        return isImported && (node->kind == Kind::Volume || node->kind == Kind::Path);
    }
    /// For a child that the export adds.
    QString freeChildName(QString wanted) const;
    QString standInName() const { return freeChildName(node->kind == Kind::Volume ? "Area" : "Route"); }
};

class GodotTree {
public:
    /// The package's terrains are meshes already.
    GodotTree(Package& package, GodotVersion version);

    /// Parents come first.
    const QList<GodotNode>& nodes() const { return m_nodes; }
    GltfOutline outline() const;

    /// The names on the way from the root. There are none for -1.
    QStringList pathOf(qsizetype row) const;
    /// From one node that has values to the node with that id.
    QString pathBetween(qsizetype from, const QString& id) const;

private:
    bool addChildren(qsizetype parent);
    void findCollider(GodotNode& entry, const StoredMesh& stored);
    void name(GodotVersion version);
    QStringList pathOfValues(qsizetype row) const;

    Package& m_package;
    QList<GodotNode> m_nodes;
    QHash<QString, qsizetype> m_rows;
    Colliders m_colliders;
    QHash<const StoredMesh*, std::shared_ptr<const Mesh>> m_models;
};

} // namespace diorama
