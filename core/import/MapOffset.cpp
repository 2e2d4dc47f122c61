#include "core/import/MapOffset.h"

#include "core/base/Json.h"
#include "core/evaluate/Credits.h"

#include <map>

namespace diorama {
namespace {

/// As the node was last read. Only the file's top nodes have it, so a model has that of its parts, if it has
/// any.
std::optional<glm::dvec3> mapOffsetOf(const Scene& scene, const Node& node) {
    QList<const Node*> parts = ownPartsOf(scene, node);
    if (node.kind != Kind::Group) {
        parts.prepend(&node);
    }
    std::optional<glm::dvec3> offset;
    for (const Node* part : std::as_const(parts)) {
        const std::optional<SourceBase> base = SourceBase::of(*part);
        offset = glm::dvec3(0);
        if (const auto json =
                base ? base->node.get<Properties>(Field::Properties).jsonOf("mapOffset") : std::nullopt) {
            readJson(*json, [&](const Json& list) {
                offset = {list.at(0).toNumber(), list.at(1).toNumber(), list.at(2).toNumber()};
            });
            break;
        }
    }
    return offset;
}

glm::dvec3 inMetresWithYUp(glm::dvec3 offset, const SourceSpace& space) {
    return (space.isZUp ? glm::dvec3(offset.x, offset.z, -offset.y) : offset) * double{space.unit};
}

} // namespace

void offsetNewMapOrigin(Scene& after, const Scene& before, const Counterparts& counterparts,
                        const ImportedFile& model) {
    // These formats have a hierarchy, and the file's new version has moved its parts within the model
    // already.
    const auto isMovedByFile = [&](const Node& node) {
        return model.statesItsSpace() && isPartOfModel(node);
    };
    const glm::dvec3 offset = mapOffsetOf(model.scene, model.root()).value_or(glm::dvec3(0));
    // Summed before they are narrowed, as for a part its own and its parent's cancel out.
    std::map<Key, glm::dvec3> moves;
    const auto move = [&](Key key, glm::dvec3 by) { moves.try_emplace(key, 0.0).first->second += by; };
    for (const Node* node : counterparts.placed()) {
        if (isMovedByFile(*node)) {
            continue;
        }
        const glm::dvec3 shift =
            inMetresWithYUp(offset - mapOffsetOf(before, *node).value_or(offset), model.source.space);
        if (shift == glm::dvec3(0) || !counterparts.freshOf(*node) || !after.contains(node->key)) {
            continue;
        }
        move(node->key, glm::dmat3(after.find(node->key)->transform.matrix()) * shift);
        for (Key child : before.children(node->key)) {
            if (!isMovedByFile(*before.find(child))) {
                move(child, -shift);
            }
        }
    }
    for (const auto& [key, by] : moves) {
        const Node* node = after.find(key);
        const glm::vec3 position = node ? glm::dvec3(node->transform.position) + by : by;
        if (node && check(Field::Position, position)) {
            after.put(share(node->with(Field::Position, position)));
        }
    }
}

} // namespace diorama
