#include "core/edit/edits/Place.h"

#include "core/edit/Checks.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {
namespace {

Verb verbForPlacing(const Patch& patch) {
    bool moves = false;
    bool rotates = false;
    bool scales = false;
    for (const auto& [before, after] : patch) {
        if (before && after) {
            moves = moves || before->transform.position != after->transform.position;
            rotates = rotates || before->transform.rotation != after->transform.rotation;
            scales = scales || before->transform.scale != after->transform.scale;
        }
    }
    // Turning or scaling several nodes about their centre moves them too.
    if (rotates != scales && (!moves || patch.size() > 1)) {
        return rotates ? Verb::Rotate : Verb::Scale;
    }
    return rotates || scales ? Verb::Place : Verb::Move;
}

} // namespace

Placement Placement::between(Key key, const Transform& from, const Transform& to) {
    const auto ifChanged = [](auto old, auto fresh) {
        return old == fresh ? std::nullopt : std::optional(fresh);
    };
    return {key, ifChanged(from.position, to.position), ifChanged(from.rotation, to.rotation),
            ifChanged(from.scale, to.scale)};
}

Transform Placement::appliedTo(Transform transform) const {
    return {position.value_or(transform.position), rotation.value_or(transform.rotation),
            scale.value_or(transform.scale)};
}

Place Place::read(const Json& object, Rotations rotations) {
    return {object["placements"].toList(
        [&](const Json& placement) { return readPlacement(placement, rotations); })};
}

void Place::write(JsonWriter& out) const {
    out.name("placements").list(placements, [&](const Placement& placement) {
        writePlacement(out, placement);
        out.endObject();
    });
}

Verdict Place::apply(Transaction& transaction, const History& /*history*/) const {
    qsizetype found = 0;
    for (const Placement& placement : placements) {
        // Someone else may have deleted it while this Edit was on its way.
        if (const Node* node = transaction.scene().find(placement.key)) {
            ++found;
            Node placed = *node;
            placed.transform = placement.appliedTo(node->transform);
            if (Verdict refusal = putChecked(transaction, share(std::move(placed)))) {
                return refusal;
            }
        }
    }
    return unlessAllGone(placements.size(), found);
}

Label Place::label(const Patch& patch) const {
    return {verbForPlacing(patch)};
}

qsizetype Place::cost(const Model& /*model*/) const {
    return placements.size();
}

Targets Place::targets() const {
    Targets named;
    std::ranges::transform(placements, std::back_inserter(named.moved), &Placement::key);
    return named;
}

} // namespace diorama
