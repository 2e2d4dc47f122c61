// Picks the material of the shape, or the part of a model, that is clicked.
#pragma once

#include "core/scene/Key.h"
#include "ui/tools/Tool.h"

#include <functional>

namespace diorama {

class Workspace;

class EyedropperTool : public Tool {
public:
    /// `picked` must not end the tool from within the call.
    EyedropperTool(Workspace& workspace, std::function<void(Key material)> picked)
        : m_workspace(workspace), m_picked(std::move(picked)) {}

    void hover(const std::optional<Pointer>& pointer) override;
    void click(const Pointer& press, bool isDouble) override;
    QString hint() const override;

private:
    Workspace& m_workspace;
    std::function<void(Key)> m_picked;
};

} // namespace diorama
