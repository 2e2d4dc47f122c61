#include "core/edit/ThreeWay.h"

#include "core/edit/Merging.h"

namespace diorama {
namespace {

/// As if one step by `peer` had made all its changes.
Model branchOf(Model model, const Scene& tip, PeerId peer) {
    const Step step{.id = {peer, 1}, .patch = difference(model.scene, tip)};
    model.scene = tip;
    model.recordApplied(step);
    model.seen.add(step.id);
    return model;
}

} // namespace

Scene withEnvironment(Scene scene) {
    scene.put(share(scene.environment()));
    return scene;
}

Result<MergedScene> mergeScenes(const Scene& base, const Scene& ours, const Scene& other) {
    const Model start = Model::startingFrom(withEnvironment(base));
    const auto origin = quint64(start.seen.latest().first().peer);
    Model room = branchOf(start, withEnvironment(ours), PeerId{origin + 1});
    const Model joiner = branchOf(start, withEnvironment(other), PeerId{origin + 2});

    return mergeInto(room, offerMerge(joiner, room).value()).map([&](const Merged& merged) {
        const bool oursDecides = ours.contains(environmentKey) != base.contains(environmentKey);
        const bool isWritten = (oursDecides ? ours : other).contains(environmentKey);
        if (!isWritten && room.scene.environment() == Scene().environment()) {
            room.scene.remove(environmentKey);
        }
        return MergedScene{room.scene, merged.conflicts};
    });
}

} // namespace diorama
