#include "core/formats/godot/GodotTree.h"

#include "core/assets/MeshAssembly.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/formats/godot/GodotNames.h"

namespace diorama {

QString GodotNode::freeChildName(QString wanted) const {
    while (childNames.contains(wanted)) {
        wanted += u'_';
    }
    return wanted;
}

GodotTree::GodotTree(Package& package, GodotVersion version) : m_package(package) {
    addChildren(-1);
    name(version);
}

/// Returns whether any is imported.
bool GodotTree::addChildren(qsizetype parent) {
    const Key key = parent < 0 ? noKey : m_nodes[parent].node->key;
    const glm::dmat4 world = parent < 0 ? glm::dmat4(1) : m_nodes[parent].world;
    bool hasImported = false;
    for (const Node* node : exportedChildrenOf(m_package.scene, key)) {
        const qsizetype row = m_nodes.size();
        m_rows.insert(exportIdOf(node->key), row);
        m_nodes.append({.node = node, .parent = parent, .world = world * node->transform.matrix()});
        const StoredMesh* mesh = m_package.mesh(*node);
        if (mesh) {
            findCollider(m_nodes[row], *mesh);
        }
        const bool isImported = addChildren(row) || mesh || isLight(node->kind) || node->kind == Kind::Camera;
        m_nodes[row].isImported = isImported;
        hasImported = hasImported || isImported;
    }
    return hasImported;
}

void GodotTree::findCollider(GodotNode& entry, const StoredMesh& stored) {
    const Node& node = *entry.node;
    const Collision collision = collisionOfSurface(m_package.scene, node);
    if (collision == Collision::Box || collision == Collision::Convex) {
        if (node.kind == Kind::Mesh && !m_models.contains(&stored)) {
            m_models.insert(&stored, std::make_shared<const Mesh>(assemble(stored)));
        }
        const auto mesh = node.kind == Kind::Mesh ? m_models.value(&stored) : meshOfShape(node);
        entry.collider = m_colliders.of(node, collision, placedMesh(node, entry.world, mesh));
    }
    if (collision == Collision::Mesh ||
        (entry.collider && entry.collider->collider->form() == Collision::Mesh)) {
        entry.collidesAsMesh = true;
        entry.collider.reset();
    }
}

void GodotTree::name(GodotVersion version) {
    QList<GodotNameWish> wishes;
    for (const GodotNode& entry : std::as_const(m_nodes)) {
        wishes.append({entry.node, entry.isImported && version == GodotVersion::Three});
    }
    // A game looks for these, so a namesake among the scenery gives way.
    std::stable_partition(wishes.begin(), wishes.end(), [](const GodotNameWish& wish) {
        return wish.node->has(Field::Type) || !gameKindOf(*wish.node).empty();
    });
    const QHash<Key, QString> names = godotNamesFor(wishes);
    for (GodotNode& entry : m_nodes) {
        entry.name = names.value(entry.node->key);
        if (entry.parent >= 0) {
            m_nodes[entry.parent].childNames.insert(entry.name);
        }
    }
}

GltfOutline GodotTree::outline() const {
    GltfOutline outline{.sceneName = godotSceneName.toString(), .resourceName = harmlessInGodot};
    for (const GodotNode& entry : m_nodes) {
        if (entry.collidesAsMesh) {
            // The importer takes this ending off again. It also gives a body to every other user of the mesh.
            outline.nodeNames.insert(entry.node->key, entry.name + "-col");
            outline.keptApart.insert(entry.node->key);
        } else if (entry.isImported) {
            outline.nodeNames.insert(entry.node->key, entry.name);
        }
    }
    return outline;
}

QStringList GodotTree::pathOf(qsizetype row) const {
    QStringList names;
    for (; row >= 0; row = m_nodes[row].parent) {
        names.prepend(m_nodes[row].name);
    }
    return names;
}

QStringList GodotTree::pathOfValues(qsizetype row) const {
    return m_nodes[row].needsStandIn() ? pathOf(row) << m_nodes[row].standInName() : pathOf(row);
}

QString GodotTree::pathBetween(qsizetype from, const QString& id) const {
    const QStringList start = pathOfValues(from);
    const QStringList end = pathOfValues(m_rows.value(id));
    const qsizetype shared = std::ranges::mismatch(start, end).in1 - start.begin();
    const QStringList steps = QStringList(start.size() - shared, "..") + end.sliced(shared);
    return steps.isEmpty() ? QString(".") : steps.join(u'/');
}

} // namespace diorama
