#include "core/authoring/materials/Making.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/materials/Assigning.h"
#include "core/base/Text.h"
#include "core/evaluate/NodeMaterial.h"
#include "core/scene/References.h"

#include <QSet>

#include <map>

namespace diorama {
namespace {

/// With no key, and named after what it was made of.
Node materialForLook(const Scene& scene, const Node& node, const Material& own) {
    const ResolvedMaterial resolved = resolveMaterial(scene, node, own);
    const Node* named = scene.find(resolved.key);
    Node material = materialNodeFrom(resolved.material);
    const bool isFromPart = named ? resolved.isFromPart : node.kind == Kind::Mesh;
    material.set(Field::SourceExtras,
                 (isFromPart ? materialNodeFrom(own) : Node()).value(Field::SourceExtras));
    for (const auto& [field, value] : named ? named->others : QList<FieldValue>()) {
        if (infoOf(field).section == Section::Tiling) {
            material.set(field, value);
        }
    }
    material.name = named ? named->name : isFromPart && !own.name.isEmpty() ? own.name : displayName(node);
    material.name.truncate(maxTextLength);
    return material;
}

/// Whether the mesh has different materials of that name, which a node's `materials` cannot tell apart.
bool isAmbiguous(const Mesh& mesh, const Material& own) {
    return std::ranges::any_of(mesh.parts, [&](const MeshPart& part) {
        return part.material.name == own.name && part.material != own;
    });
}

QString ambiguityIn(const Node& node) {
    return Text::tr(
               "“%1” has different materials with the same name; name them apart in its file, and reload it")
        .arg(displayName(node));
}

const Material* ownMaterialNamed(const Mesh* mesh, const QString& name) {
    if (!mesh) {
        return nullptr;
    }
    const auto part =
        std::ranges::find(mesh->parts, name, [](const MeshPart& each) { return each.material.name; });
    return part == mesh->parts.end() ? nullptr : &part->material;
}

/// The mesh nodes that come from the same file as `model`, and show this material of their own.
QList<Key> nodesShowing(const Scene& stored, const Node& model, const Material& own,
                        const MeshLookup& meshes) {
    QList<Key> keys;
    QHash<AssetName, bool> hasIt;
    for (const NodeRef& node : stored.nodes()) {
        if (node->kind != Kind::Mesh || node->value(Field::Source) != model.value(Field::Source)) {
            continue;
        }
        const AssetName name = node->get<MeshRef>(Field::Mesh).name;
        if (!hasIt.contains(name)) {
            const auto mesh = meshes(name);
            const Material* found = ownMaterialNamed(mesh.get(), own.name);
            hasIt.insert(name, found && *found == own && !isAmbiguous(*mesh, own));
        }
        if (hasIt.value(name) && !materialNodeOf(stored, *node, own.name)) {
            keys.append(node->key);
        }
    }
    return keys;
}

/// The parts of instances that come from these nodes, and have a material for all of them by an override.
/// A material that their prefab gives to one name would win over that.
QList<Key> partsWithOwnChoice(const Scene& shown, const QList<Key>& originals, const QString& name) {
    const QSet<Key> lookup(originals.begin(), originals.end());
    QList<Key> parts;
    for (const NodeRef& node : shown.nodes()) {
        if (node->has(Field::Material) && lookup.contains(node->get<Key>(Field::Part)) &&
            !node->get<Properties>(Field::Materials).jsonOf(name)) {
            parts.append(node->key);
        }
    }
    return parts;
}

MadeMaterials sharing(const Scene& stored, const Scene& shown, const Node& model, const Material& own,
                      const MeshLookup& meshes) {
    Node material = materialNodeFrom(own);
    material.name = own.name.isEmpty() ? displayName(model) : material.name;
    material.key = keyFromContent(material);
    // One that was made before and has been changed since would change the look.
    while (stored.contains(material.key) && stored.find(material.key)->others != material.others) {
        material.key = Key{quint64(material.key) + 1};
    }
    material.name = freeResourceName(stored, Kind::Material, material.name);
    const QList<Key> users = nodesShowing(stored, model, own, meshes);
    Batch sets{{Set{users, Field::Materials, materialsEntry(own.name, material.key), own.name}}};
    if (const QList<Key> parts = partsWithOwnChoice(shown, users, own.name); !parts.isEmpty()) {
        sets.edits.append(Set{parts, Field::Materials, Properties(), own.name});
    }
    return {withAdded({{sets}}, {share(material)}), {material.key}};
}

} // namespace

Key keyFromContent(Node material) {
    material.key = Key{1};
    Scene alone;
    alone.put(share(std::move(material)));
    // Between 2^51 and 2^52: far from the keys that people type, and from the highest.
    return Key{quint64(alone.digest()) >> 13 | quint64{1} << 51};
}

NodeRef newMaterial(const Scene& scene, Key key) {
    return share({key, Kind::Material, freeResourceName(scene, Kind::Material, labelOf(Kind::Material))});
}

NodeRef copyOfMaterial(const Scene& scene, Node original, Key key) {
    original.key = key;
    original.name = freeResourceName(scene, Kind::Material, original.name);
    original.others.removeIf([](const FieldValue& other) {
        return infoOf(other.field).group == FieldGroup::Source && other.field != Field::SourceExtras;
    });
    return share(std::move(original));
}

Result<MadeMaterials> makingFromLooks(const Scene& scene, const QList<Key>& surfaces,
                                      const MeshLookup& meshes, KeySource& freshKeys,
                                      const std::optional<QString>& name) {
    Scene named = scene;
    QList<NodeRef> made;
    const auto keyFor = [&](Node material) {
        const auto known = std::ranges::find(made, material.others, &Node::others);
        if (known != made.end()) {
            return (*known)->key;
        }
        material.key = freshKeys.next();
        material.name = freeResourceName(named, Kind::Material, name.value_or(material.name));
        named.put(made.emplace_back(share(material)));
        return material.key;
    };
    // By material, and by part unless it is for all of a node.
    std::map<std::pair<Key, std::optional<QString>>, QList<Key>> users;
    for (Key key : surfaces) {
        // A cut is not drawn.
        if (!scene.contains(key) || scene.find(key)->has(Field::Cut)) {
            continue;
        }
        const Node& node = *scene.find(key);
        const auto mesh = meshOf(node, meshes);
        if (!mesh) {
            return failure(Text::tr("the mesh of “%1” is not here yet").arg(displayName(node)));
        }
        QMap<QString, Key> byPart;
        for (const MeshPart& part : mesh->parts) {
            if (isAmbiguous(*mesh, part.material)) {
                return failure(ambiguityIn(node));
            }
            byPart.insert(part.material.name, keyFor(materialForLook(scene, node, part.material)));
            if (made.size() > maxMaterialsFromLooks) {
                return failure(Text::tr("that would make more than %1 materials").arg(maxMaterialsFromLooks));
            }
        }
        if (!byPart.isEmpty() && std::ranges::count(byPart, byPart.first()) == byPart.size()) {
            users[{byPart.first(), std::nullopt}].append(key);
            continue;
        }
        for (const auto& [part, material] : byPart.asKeyValueRange()) {
            users[{material, part}].append(key);
        }
    }
    if (made.isEmpty()) {
        return failure(Text::tr("only shapes and models have a material"));
    }
    MadeMaterials result;
    for (const auto& [use, keys] : users) {
        result.edit.edits.append(assigningMaterial(scene, keys, use.first, use.second));
    }
    result.edit = withAdded(result.edit, made);
    std::ranges::transform(made, std::back_inserter(result.keys), &Node::key);
    return result;
}

Batch assigningAndKeepingFaces(const Scene& scene, const QList<Key>& surfaces, Key material,
                               const std::optional<QString>& part, KeySource& freshKeys) {
    QList<Key> painted = part && material != noKey ? surfaces : QList<Key>();
    painted.removeIf([&](Key key) {
        const Node* node = scene.find(key);
        return !node || !isShape(node->kind) ||
               std::ranges::none_of(ownSurfaceFields, [&](Field field) { return node->has(field); });
    });
    const Batch assigning = assigningMaterial(scene, surfaces, material, part);
    const Result<MadeMaterials> kept = makingFromLooks(scene, painted, {}, freshKeys);
    return kept ? Batch{{kept->edit, assigning}} : assigning;
}

Result<MadeMaterials> sharingOwnMaterial(const Scene& stored, const Scene& shown, const QList<Key>& surfaces,
                                         const QString& name, const MeshLookup& meshes) {
    for (Key key : surfaces) {
        const Node* model = shown.find(key, Kind::Mesh);
        const auto mesh = model ? meshOf(*model, meshes) : nullptr;
        if (const Material* own = ownMaterialNamed(mesh.get(), name);
            own && !materialNodeOf(shown, *model, name)) {
            if (isAmbiguous(*mesh, *own)) {
                return failure(ambiguityIn(*model));
            }
            return sharing(stored, shown, *model, *own, meshes);
        }
    }
    return failure(Text::tr("none of these shows a material of its own called “%1”").arg(name));
}

} // namespace diorama
