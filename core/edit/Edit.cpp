#include "core/edit/Edit.h"

#include "core/base/Overloaded.h"

namespace diorama {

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
