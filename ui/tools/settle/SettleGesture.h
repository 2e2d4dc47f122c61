// The selection falls as a preview, until it rests or is stopped. Then it is sent as one Edit.
#pragma once

#include "core/physics/settle/Settling.h"
#include "ui/tools/Gesture.h"

#include <QElapsedTimer>
#include <QTimer>

namespace diorama {

class ToolController;
class Workspace;

class SettleGesture : public Gesture {
public:
    SettleGesture(Workspace& workspace, ToolController& tools, Settling settling);

    void move(const Pointer& /*pointer*/) override {}
    /// Keeps the props where they are now.
    void finish() override;
    void cancel() override;
    QString hint() const override;

    /// A timer calls this. On a slow machine it gets less far. When all is at rest the gesture ends, and is
    /// deleted before this returns.
    void advance(double seconds);

private:
    Workspace& m_workspace;
    ToolController& m_tools;
    Settling m_settling;
    QTimer m_timer;
    QElapsedTimer m_sinceAdvance;
};

void addSettleAction(Workspace& workspace, ToolController& tools);

} // namespace diorama
