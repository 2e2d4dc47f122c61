#include "ui/tools/stamp/Stamp.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/Extent.h"
#include "core/authoring/Grid.h"
#include "core/authoring/Names.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/blockout/Openings.h"
#include "core/authoring/prefabs/Specimen.h"
#include "core/evaluate/WorldTransform.h"
#include "core/import/ImportPlacement.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

Scene specimenWhereMade(const Scene& stored, Key prefab) {
    Scene specimen = specimenOf(stored, prefab);
    const Node* definition = stored.find(prefab);
    const QList<Key> instances = objectsAmong(specimen, specimen.children(noKey));
    if (!definition || instances.isEmpty()) {
        return {};
    }
    specimen.put(
        share(specimen.find(instances.first())->with(Field::Position, definition->transform.position)));
    return specimen;
}

} // namespace

Stamp::Stamp(Workspace& workspace, ImportedFile file)
    : m_workspace(workspace), m_name(file.root().name),
      m_extent(withClearance(extentOf(shownScene(file.scene), {file.root().key}))), m_file(std::move(file)) {
    const Adoption adoption = adopting(workspace.evaluated().stored(), m_file->scene);
    m_adopted = ImportedFile{.scene = adoption.source};
    m_resources = adoption.added;
    m_root = m_adopted->root();
    if (m_root.kind == Kind::Instance) {
        const auto prefab = m_file->root().get<Key>(Field::Prefab);
        m_opening = openingOfPrefab(m_file->scene, prefab);
        m_original = specimenWhereMade(m_file->scene, prefab);
    }
}

Stamp::Stamp(Workspace& workspace, const Node& prefab)
    : m_workspace(workspace), m_name(displayName(prefab)),
      m_extent(extentOfPrefab(workspace.evaluated().stored(), prefab.key)),
      m_opening(openingOfPrefab(workspace.evaluated().stored(), prefab.key)),
      m_root(Node{.kind = Kind::Instance, .name = m_name}.with(Field::Prefab, prefab.key)),
      m_original(specimenWhereMade(workspace.evaluated().stored(), prefab.key)) {}

bool Stamp::isFlat() const {
    const glm::dvec3 size = m_extent.size();
    return 2 * size.y <= std::min(size.x, size.z);
}

glm::dvec3 Stamp::gridOrigin(double step) const {
    const QList<Key> instances = objectsAmong(m_original, m_original.children(noKey));
    return isOnGrid(m_original, instances, step, 1)
               ? glm::dvec3(m_original.find(instances.first())->transform.position)
               : glm::dvec3(0);
}

QList<NodeRef> Stamp::ghostAt(const Spot& spot) const {
    KeySource& freshKeys = m_workspace.shared().freshKeys();
    Node root = m_root;
    root.key = freshKeys.next();
    root.transform = spot.transform;
    root.parent = spot.parent;
    root.order = orderAtEnd(m_workspace.shown(), spot.parent);
    return QList{share(root)} + (m_adopted ? partsUnder(*m_adopted, root.key, freshKeys) : QList<NodeRef>());
}

Edit Stamp::preview(const QList<NodeRef>& ghosts) const {
    return Batch{{m_resources, Add{ghosts}}};
}

Edit Stamp::adding(const QList<Spot>& spots) const {
    if (m_file) {
        QList<PlacedImport> landings;
        for (const Spot& spot : spots) {
            Node& root = landings.emplace_back(PlacedImport{&*m_file, m_file->root()}).root;
            root.transform = spot.transform;
            root.parent = spot.parent;
        }
        return importing(m_workspace.evaluated(), landings, m_workspace.shared().freshKeys());
    }
    const Node* prefab = m_workspace.shown().find(m_root.get<Key>(Field::Prefab));
    Names names(m_workspace.shown());
    Add add;
    for (const Spot& spot : spots) {
        Node instance = *ghostAt(spot).first();
        instance.name = names.claim(prefab ? displayName(*prefab) : m_name);
        instance.order += double(add.nodes.size());
        add.nodes.append(share(std::move(instance)));
    }
    return add;
}

QList<Bounds> Stamp::copies() const {
    QList<Bounds> found;
    walk(m_workspace.shown(), noKey, [&](const Node& node, const glm::dmat4& world) {
        const bool isOne = isCopy(node);
        if (isOne) {
            found.append(m_extent.transformed(world));
        }
        return !isOne && !isResource(node.kind);
    });
    return found;
}

std::optional<Bounds> Stamp::copyAround(Key key) const {
    const Scene& scene = m_workspace.shown();
    for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
        if (isCopy(*node)) {
            return m_extent.transformed(worldMatrix(scene, node->key));
        }
    }
    return {};
}

bool Stamp::isCopy(const Node& node) const {
    const auto agrees = [&](Field field) { return node.value(field) == m_root.value(field); };
    if (node.kind != m_root.kind) {
        return false;
    }
    if (node.kind == Kind::Instance) {
        return agrees(Field::Prefab);
    }
    if (m_root.has(Field::Source)) {
        return agrees(Field::Source) && agrees(Field::SourceId) && agrees(Field::SourcePart);
    }
    // What comes from a scene file remembers no source.
    return partsOf(node.name).family() == partsOf(m_name).family();
}

bool overlapBy(double share, const Bounds& one, const Bounds& other) {
    // So that two things with no size at all can be in one place.
    constexpr double slack = 1e-4;
    const glm::dvec3 shared = glm::min(one.max, other.max) - glm::max(one.min, other.min) + slack;
    return glm::all(glm::greaterThan(shared, glm::max(one.size(), other.size()) * share));
}

} // namespace diorama
