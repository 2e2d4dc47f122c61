#include "core/edit/merge/JoinStamps.h"

#include "core/edit/PlacementFields.h"

#include <QSet>

namespace diorama {
namespace {

QSet<Address> differing(const Node* one, const Node& other) {
    const QList<Address> addresses =
        one && one->kind == other.kind ? differingAddresses(*one, other) : QList<Address>();
    return {addresses.begin(), addresses.end()};
}

NodeStamps joinedForNode(const StampedSide& room, const StampedSide& newcomer, const Node& merged,
                         EditId merge) {
    const Node* rooms = room.scene.find(merged.key);
    const Node* newcomers = newcomer.scene.find(merged.key);
    const NodeStamps* held = room.stamps.find(merged.key);
    const NodeStamps* found = newcomer.stamps.find(merged.key);
    const NodeStamps offered = found ? *found : NodeStamps();
    if (!rooms || !held || rooms->kind != merged.kind) {
        NodeStamps stamps = room.seen.has(offered.created) ? NodeStamps{merge, {}} : offered;
        // One whose parent is gone has been given another place.
        for (const Address& address : newcomers && newcomers->kind == merged.kind
                                          ? differingAddresses(*newcomers, merged)
                                          : QList<Address>()) {
            stamps.set(address, merge);
        }
        return stamps;
    }
    const auto supersedes = [&](EditId newer, EditId older) {
        return !room.seen.has(newer) && newcomer.seen.has(older);
    };
    const QSet<Address> unlikeNewcomers = differing(newcomers, merged);
    const QList<Address> taken = differingAddresses(*rooms, merged);

    // In an order that is the same everywhere, which a QSet's is not.
    QList<Address> addresses = newcomers && newcomers->kind == merged.kind
                                   ? differingAddresses(*newcomers, merged)
                                   : QList<Address>();
    for (const NodeStamps* stamps : {held, &offered}) {
        std::ranges::transform(stamps->values, std::back_inserter(addresses), &ValueStamp::address);
    }
    NodeStamps stamps = *held;
    if (supersedes(offered.created, held->created)) {
        stamps.created = offered.created;
    }
    for (const Address& address : std::as_const(addresses)) {
        const bool isWholeMap = isMap(address.field) && !address.entry;
        // The same numbers under another parent are another place.
        const bool isNewcomers =
            newcomers && !unlikeNewcomers.contains(address) &&
            !(isPlacing(address.field) && newcomers->parent != merged.parent) &&
            !(isWholeMap && newcomers->value(address.field) != merged.value(address.field));
        const EditId writer = offered.of(address);
        stamps.set(address,
                   isNewcomers && supersedes(writer, held->of(address)) ? writer : held->of(address));
    }
    for (const Address& address : taken) {
        const EditId writer = offered.of(address);
        stamps.set(address, unlikeNewcomers.contains(address) || room.seen.has(writer) ? merge : writer);
    }
    return stamps;
}

} // namespace

Stamps joinedStamps(const StampedSide& room, const StampedSide& newcomer, const Scene& merged, EditId merge) {
    Stamps stamps = room.stamps;
    for (auto offered = newcomer.stamps.begin(); offered != newcomer.stamps.end(); ++offered) {
        const Node* node = merged.find(offered.key());
        // The patch below covers those that the room lacked.
        if (node && room.scene.contains(node->key)) {
            stamps.insert(node->key, joinedForNode(room, newcomer, *node, merge));
        }
    }
    for (const auto& [before, after] : difference(room.scene, merged)) {
        after ? stamps.insert(after->key, joinedForNode(room, newcomer, *after, merge))
              : stamps.remove(before->key);
    }
    return stamps;
}

} // namespace diorama
