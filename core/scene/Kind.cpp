#include "core/scene/Kind.h"

#include "core/base/Text.h"

#include <algorithm>
#include <vector>

namespace diorama {

std::span<const Kind> addableKinds() {
    static const auto kinds = [] {
        std::vector<Kind> addable(allKinds.begin(), allKinds.end());
        std::erase_if(addable, [](Kind kind) { return traitsOf(kind).addSection == AddSection::None; });
        return addable;
    }();
    return kinds;
}

std::string_view nameOf(Kind kind) {
    return traitsOf(kind).name;
}

std::optional<Kind> kindNamed(std::string_view name) {
    const auto* found = std::ranges::find(allKinds, name, [](Kind kind) { return traitsOf(kind).name; });
    return found == allKinds.end() ? std::nullopt : std::optional(*found);
}

QString labelOf(Kind kind) {
    return Text::tr(traitsOf(kind).label);
}

} // namespace diorama
