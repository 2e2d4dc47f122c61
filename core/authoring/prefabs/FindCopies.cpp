#include "core/authoring/prefabs/FindCopies.h"

#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"

#include <glm/common.hpp>

namespace diorama {
namespace {

/// To the millimetre, since copies that were grouped or turned differ by rounding.
std::tuple<float, float, float> rounded(glm::vec3 vector) {
    const glm::vec3 whole = glm::round(vector * 1000.0F);
    return {whole.x, whole.y, whole.z};
}

auto copyTraitsOf(const Node& node) {
    return std::tuple(fixedValuesOf(node), rounded(node.transform.position), rounded(node.transform.scale));
}

/// Sorted.
using Contents = std::vector<decltype(copyTraitsOf(Node()))>;

Contents contentsOf(const Scene& shown, Key key) {
    Contents contents;
    for (Key inner : withDescendants(shown, shown.children(key))) {
        contents.push_back(copyTraitsOf(*shown.find(inner)));
    }
    std::sort(contents.begin(), contents.end());
    return contents;
}

bool haveMostInCommon(const Contents& one, const Contents& other) {
    Contents common;
    std::set_intersection(one.begin(), one.end(), other.begin(), other.end(), std::back_inserter(common));
    return 2 * common.size() > std::max(one.size(), other.size());
}

bool isSameSingle(const Node& one, const Node& other) {
    return fixedValuesOf(one) == fixedValuesOf(other) &&
           (one.kind == Kind::Mesh || (rounded(one.transform.scale) == rounded(other.transform.scale) &&
                                       partsOf(one.name).stem == partsOf(other.name).stem));
}

} // namespace

QList<Key> copiesOf(const Scene& shown, Key original, Key within) {
    const Node& model = *shown.find(original);
    const bool isGroup = roleOf(model.kind) == KindRole::Group;
    const Contents contents = isGroup ? contentsOf(shown, original) : Contents();
    // The prefab that was made of a single node holds just that one.
    const bool wrapsOne = model.kind == Kind::Instance && shown.childCount(original) == 1;
    const Node& single = wrapsOne ? *shown.find(shown.childAt(original, 0)) : model;
    const auto isCopy = [&](const Node& node) {
        return node.kind == Kind::Group ? isGroup && haveMostInCommon(contents, contentsOf(shown, node.key))
                                        : node.kind != Kind::Instance && isSameSingle(single, node);
    };

    QList<Key> copies;
    QList<Key> waiting = shown.children(within);
    for (qsizetype index = 0; index < waiting.size(); ++index) {
        const Node& node = *shown.find(waiting[index]);
        if (node.key == original || node.kind == Kind::Note || node.get<bool>(Field::Locked)) {
            continue;
        }
        if (!isPart(node) && !isWithin(shown, original, node.key) && isCopy(node)) {
            copies.append(node.key);
        } else {
            waiting += shown.children(node.key);
        }
    }
    return copies;
}

} // namespace diorama
