#include "core/edit/Model.h"

#include "core/base/Text.h"
#include "core/edit/Transaction.h"

#include <QtEndian>

#include <array>

namespace diorama {

Model Model::startingFrom(const Scene& scene) {
    Model model{.scene = scene};
    if (!scene.isEmpty()) {
        const EditId origin{PeerId{quint64(scene.digest())}, 1};
        model.seen.add(origin);
        for (const NodeRef& node : scene.nodes()) {
            model.stamps.insert(node->key, {origin, {}});
        }
    }
    return model;
}

Digest Model::digest() const {
    const std::array parts{quint64_le(quint64(scene.digest())), quint64_le(quint64(history.current().peer)),
                           quint64_le(history.current().number), quint64_le(quint64(history.size()))};
    return digestOf(QByteArrayView(reinterpret_cast<const char*>(parts.data()), sizeof parts));
}

void Model::recordApplied(Step step) {
    stamp(stamps, step.patch, step.id);
    history.record(std::move(step));
}

Result<Patch> Model::travel(StepId target, EditId cause) {
    if (target != StepId() && !history.find(target)) {
        return failure(Text::tr("that step is not in the history"));
    }
    const History::Route route = history.routeTo(target);
    Patch changes;
    for (const Step* step : route.undone) {
        changes.append(inverted(step->patch));
    }
    for (const Step* step : route.redone) {
        changes.append(step->patch);
    }
    // The history may have come from another member or from disk, so it is checked like any input.
    return applyChecked(scene, compacted(changes)).map([&](const Patch& patch) {
        stamp(stamps, patch, cause);
        history.moveTo(target);
        return patch;
    });
}

} // namespace diorama
