#include "core/edit/Edit.h"

namespace diorama {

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

Settle Settle::keepingTheirs(const QList<Conflict>& conflicts) {
    Settle settle;
    std::ranges::transform(conflicts, std::back_inserter(settle.conflicts), &Conflict::id);
    return settle;
}

Settle Settle::usingMine(const QList<Conflict>& conflicts) {
    return {keepingTheirs(conflicts).conflicts, true};
}

std::string_view Edit::name() const {
    return std::visit([](const auto& edit) { return edit.name; }, variant());
}

} // namespace diorama
