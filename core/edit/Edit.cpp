#include "core/edit/Edit.h"

#include "core/base/Overloaded.h"

namespace diorama {
namespace {

/// One assertion for each Edit, so that the compiler names the Edit and the member that it lacks.
template <typename T>
constexpr bool isCompleteEdit() {
    if constexpr (T::scope == Scope::Scene) {
        static_assert(SceneEdit<T>);
    } else {
        static_assert(ModelEdit<T>);
    }
    return true;
}

template <typename... Edits>
constexpr bool areCompleteEdits(std::type_identity<std::variant<Edits...>> /*kinds*/) {
    return (isCompleteEdit<Edits>() && ...);
}

static_assert(areCompleteEdits(std::type_identity<EditVariant>()));

} // namespace

std::string_view Edit::name() const {
    return std::visit([](const auto& edit) { return edit.name; }, variant());
}

Label Edit::label(const Patch& patch) const {
    return std::visit([&](const auto& edit) { return edit.label(patch); }, variant());
}

qsizetype Edit::cost(const Model& model) const {
    return std::visit([&](const auto& edit) { return edit.cost(model); }, variant());
}

Targets Edit::targets() const {
    return std::visit(Overloaded{
                          [](const SceneEdit auto& edit) { return edit.targets(); },
                          [](const ModelEdit auto& /*edit*/) { return Targets(); },
                      },
                      variant());
}

} // namespace diorama
