// What the tools with a brush share: they are dragged, and have the same keys for its radius and strength.
#pragma once

#include "ui/tools/Tool.h"
#include "ui/tools/land/LandTools.h"

namespace diorama {

class BrushTool : public Tool {
public:
    BrushTool(Workspace& workspace, LandTools& land) : m_workspace(workspace), m_land(land) {}

    bool hasDrags() const override { return true; }
    bool takesKey(const QKeyEvent& event) const override { return LandTools::isBrushKey(event); }
    void pressKey(const QKeyEvent& event) override { m_land.pressBrushKey(event); }

protected:
    Workspace& m_workspace;
    LandTools& m_land;
};

} // namespace diorama
