#include "core/evaluate/land/PathCopies.h"

#include "core/evaluate/NodeGeometry.h"
#include "core/evaluate/land/LandGeometry.h"
#include "core/scene/types/NodeReference.h"

namespace diorama {
namespace {

bool isRepeated(Kind kind) {
    return kind != Kind::Note && kind != Kind::Stroke && kind != Kind::Camera && kind != Kind::Point &&
           !isLand(kind);
}

/// A reference within the prefab names this plus twice its target's place in the list, until `showCopies`
/// gives it the key that the target has in each copy.
constexpr quint64 firstPlaceKey = quint64(environmentKey) + 1;

/// One to a part that is left out stays as it is, and names nothing.
void pointAtPlaces(std::vector<Node>& nodes, Key prefab, const QHash<PartPath, size_t>& places) {
    const auto toPlace = [&](const NodeReference& reference) {
        const auto found = reference.node == prefab ? places.constFind(reference.part) : places.cend();
        return found == places.cend() ? reference : NodeReference{Key{firstPlaceKey + 2 * *found}};
    };
    for (Node& node : nodes) {
        node = withNodeReferencesMapped(std::move(node), toPlace);
    }
}

} // namespace

Digest RepeatedPrefab::versionOf(const Expander& prefabs, Key prefab) {
    const Node* definition = prefab == noKey ? nullptr : prefabs.stored().find(prefab, Kind::Prefab);
    return definition && prefabs.nesting().isShown(prefab)
               ? digestOfValues(prefab, qHash(definition->name), prefabs.nesting().measures()[prefab].version)
               : Digest();
}

std::shared_ptr<const RepeatedPrefab> RepeatedPrefab::of(const Expander& prefabs, Key prefab) {
    RepeatedPrefab repeated{versionOf(prefabs, prefab)};
    if (repeated.version == Digest()) {
        return nullptr;
    }
    repeated.nodes.push_back({.name = displayName(*prefabs.stored().find(prefab))});
    std::vector<glm::dmat4> matrices{glm::dmat4(1)};
    // For each part, its place in the list, or nothing where it is left out.
    std::vector<std::optional<size_t>> places;
    QHash<PartPath, size_t> placesByPath{{PartPath(), 0}};
    for (const Part& part : partsOf(prefabs.stored(), prefabs.nesting(), prefab)) {
        const std::optional<size_t> parent = part.parent < 0 ? 0 : places[part.parent];
        if (!parent || !part.isShown() || !isRepeated(part.node.kind) ||
            !part.node.get<bool>(Field::Visible)) {
            places.emplace_back();
            continue;
        }
        places.emplace_back(repeated.nodes.size());
        placesByPath.insert(part.path, repeated.nodes.size());
        Node node = detached(part.node.kind == Kind::Instance ? part.node.as(Kind::Group) : part.node);
        node.parent = Key{*parent};
        node.set(Field::OnGround, false);
        node.set(Field::Locked, false);
        matrices.push_back(matrices[*parent] * node.transform.matrix());
        repeated.bounds.include(boundsOf(node).transformed(matrices.back()));
        repeated.nodes.push_back(std::move(node));
    }
    pointAtPlaces(repeated.nodes, prefab, placesByPath);
    return std::make_shared<const RepeatedPrefab>(std::move(repeated));
}

void showCopies(Scene& shown, Key path, const RepeatedPrefab* prefab, const std::vector<Transform>& copies) {
    const auto keyAt = [&](qsizetype index) { return generatedKey(path, Kind::Path, index); };
    qsizetype index = 0;
    for (const Transform& transform : copies) {
        const qsizetype first = index;
        const NodeReferenceMap intoCopy = [&](const NodeReference& reference) {
            const quint64 place = (quint64(reference.node) - firstPlaceKey) / 2;
            return place < prefab->nodes.size() ? NodeReference{keyAt(first + qsizetype(place))} : reference;
        };
        for (const Node& repeated : prefab->nodes) {
            Node node = withNodeReferencesMapped(repeated, intoCopy);
            node.key = keyAt(index);
            node.parent = index == first ? path : keyAt(first + qsizetype(node.parent));
            node.transform = index == first ? transform : node.transform;
            if (const Node* old = shown.find(node.key); !old || *old != node) {
                shown.put(share(std::move(node)));
            }
            ++index;
        }
    }
    for (; shown.contains(keyAt(index)); ++index) {
        shown.remove(keyAt(index));
    }
}

} // namespace diorama
