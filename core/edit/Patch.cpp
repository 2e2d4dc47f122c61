#include "core/edit/Patch.h"

#include "core/scene/NodeBytes.h"

#include <QHash>

namespace diorama {
namespace {

bool areEqual(const NodeRef& one, const NodeRef& other) {
    return one == other || (one && other && *one == *other);
}

} // namespace

void applyPatch(Scene& scene, const Patch& patch) {
    for (const Change& change : patch) {
        change.after ? scene.put(change.after) : scene.remove(change.key());
    }
}

Patch inverted(const Patch& patch) {
    Patch inverse;
    inverse.reserve(patch.size());
    for (const auto& [before, after] : patch) {
        inverse.append({after, before});
    }
    return inverse;
}

Patch compacted(const Patch& changes) {
    if (changes.size() == 1) {
        return areEqual(changes.first().before, changes.first().after) ? Patch() : changes;
    }
    QHash<Key, qsizetype> rows;
    rows.reserve(changes.size());
    Patch joined;
    for (const Change& change : changes) {
        const qsizetype row = rows.value(change.key(), -1);
        if (row < 0) {
            rows.insert(change.key(), joined.size());
            joined.append(change);
        } else {
            joined[row].after = change.after;
        }
    }
    joined.removeIf([](const Change& change) { return areEqual(change.before, change.after); });
    return joined;
}

qsizetype bytesOf(const Patch& patch) {
    constexpr qsizetype keysAndTags = 24;
    qsizetype bytes = keysAndTags * patch.size();
    ByteWriter out;
    for (const auto& [before, after] : patch) {
        out.clear();
        for (const auto& [node, other] :
             {std::pair(before.get(), after.get()), {after.get(), before.get()}}) {
            if (node && other && node->kind == other->kind) {
                writeNodeDelta(out, *other, *node);
            } else if (node) {
                writeNode(out, *node);
            }
        }
        bytes += out.view().size();
    }
    return bytes;
}

Patch difference(const Scene& before, const Scene& after) {
    Patch patch;
    before.nodes().forEachDifference(after.nodes(), [&](const NodeRef* old, const NodeRef* fresh) {
        if (!old || !fresh || **old != **fresh) {
            patch.append({old ? *old : nullptr, fresh ? *fresh : nullptr});
        }
    });
    return patch;
}

} // namespace diorama
