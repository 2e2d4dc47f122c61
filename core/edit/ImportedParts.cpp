#include "core/edit/ImportedParts.h"

#include "core/base/Text.h"

#include <QHash>

namespace diorama {
namespace {

bool areOneVersion(const Node& one, const Node& other) {
    return one.kind == other.kind && std::ranges::none_of(differingFields(one, other), [](Field field) {
               return infoOf(field).section == Section::Model;
           });
}

} // namespace

Result<Patch> fitToImportedModels(const Patch& patch, Verb verb, const Scene& scene) {
    if (verb != Verb::Replace && verb != Verb::Reload) {
        return patch;
    }
    QHash<Key, Key> parentOfNew;
    for (const auto& [before, after] : patch) {
        if (!before) {
            parentOfNew.insert(after->key, after->parent);
        }
        const Node* now = before && after ? scene.find(before->key) : nullptr;
        if (now && !areOneVersion(*before, *after) && !areOneVersion(*before, *now)) {
            return failure(
                Text::tr("%1 has been replaced or reloaded in the meantime").arg(displayName(*now)));
        }
    }
    Patch fitting = patch;
    fitting.removeIf([&](const Change& change) {
        if (change.before) {
            return false;
        }
        Key above = change.after->parent;
        // Counted, since the patch may hold a cycle.
        for (int depth = 0; depth < maxDepth && parentOfNew.contains(above); ++depth) {
            above = parentOfNew.value(above);
        }
        return above != noKey && !scene.contains(above);
    });
    return fitting;
}

} // namespace diorama
