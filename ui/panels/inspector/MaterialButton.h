// Shows a material's swatch and name in the inspector.
#pragma once

#include "core/evaluate/NodeMaterial.h"

#include <QPushButton>

namespace diorama {

class Workspace;

class MaterialButton : public QPushButton {
public:
    explicit MaterialButton(Workspace& workspace);

    /// With no material it shows a plain icon. The text is plain.
    void present(const QString& text, const std::optional<ResolvedMaterial>& material = {});

private:
    Workspace& m_workspace;
    std::optional<ResolvedMaterial> m_drawn;
    /// Of its pictures, when it was drawn.
    int m_readyCount = 0;
};

} // namespace diorama
