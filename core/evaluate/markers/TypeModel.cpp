#include "core/evaluate/markers/TypeModel.h"

#include "core/evaluate/land/LandGeometry.h"
#include "core/evaluate/land/PathCopies.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/evaluate/solids/Cutter.h"

namespace diorama {
namespace {

Key keyInModel(Key marker, size_t place) {
    return generatedKey(marker, Kind::Marker, qsizetype(place));
}

/// Each node's key is one more than its place in the list.
Scene withCutsTakenOut(const std::vector<Node>& nodes) {
    Scene uncut;
    for (size_t place = 0; place < nodes.size(); ++place) {
        Node node = nodes[place];
        node.key = Key{place + 1};
        node.parent = place == 0 ? noKey : Key{quint64(node.parent) + 1};
        node.set(Field::Type, noKey);
        node.set(Field::Properties, Properties());
        uncut.put(share(std::move(node)));
    }
    Cutter cutter;
    cutter.follow(uncut);
    return cutter.shown();
}

/// Leaves out each branch that has no surface.
void appendSurfaces(std::vector<Node>& nodes, const Scene& scene, Key key, size_t parent) {
    const Node& node = *scene.find(key);
    const bool isSeen = hasSurface(node.kind) && !isCut(node);
    const size_t place = nodes.size();
    nodes.push_back(isSeen ? node : Node{.name = node.name, .transform = node.transform});
    nodes.back().parent = Key{parent};
    for (Key child : scene.children(key)) {
        appendSurfaces(nodes, scene, child, place);
    }
    if (!isSeen && nodes.size() == place + 1) {
        nodes.pop_back();
    }
}

} // namespace

TypeModel TypeModel::of(const Expander& prefabs, Key prefab) {
    TypeModel model{RepeatedPrefab::versionOf(prefabs, prefab)};
    if (const auto repeated = RepeatedPrefab::of(prefabs, prefab)) {
        appendSurfaces(model.nodes, withCutsTakenOut(repeated->nodes), Key{1}, 0);
    }
    return model;
}

void TypeModel::addTo(Scene& drawn, Key marker) const {
    for (size_t place = 0; place < nodes.size(); ++place) {
        Node node = nodes[place];
        node.key = keyInModel(marker, place);
        node.parent = place == 0 ? marker : keyInModel(marker, size_t(node.parent));
        drawn.put(share(std::move(node)));
    }
}

void TypeModel::removeFrom(Scene& drawn, Key marker) const {
    for (size_t place = 0; place < nodes.size(); ++place) {
        drawn.remove(keyInModel(marker, place));
    }
}

bool showsTypeModel(const Scene& drawn, Key marker) {
    return drawn.contains(keyInModel(marker, 0));
}

bool isOfTypeModel(const Scene& drawn, Key key) {
    while (const Node* node = isGenerated(key) ? drawn.find(key) : nullptr) {
        if (node->kind == Kind::Group && key == keyInModel(node->parent, 0)) {
            return true;
        }
        key = node->parent;
    }
    return false;
}

} // namespace diorama
