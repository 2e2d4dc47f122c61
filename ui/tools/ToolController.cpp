#include "ui/tools/ToolController.h"

#include "ui/tools/Dispatcher.h"
#include "ui/tools/ViewingActions.h"
#include "ui/tools/draw/DrawActions.h"
#include "ui/tools/settle/SettleGesture.h"
#include "ui/tools/target/TargetTool.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

ToolController::ToolController(Workspace& workspace)
    : m_dispatcher(std::make_unique<Dispatcher>(*this, workspace)) {
    const auto addGrab = [&](const char* id, const QString& text, const char* shortcut, GizmoMode mode,
                             bool duplicates) {
        addSelectionAction(workspace, {id, text, {Menu::Tools, 20}, shortcut, "", [this, mode, duplicates] {
                                           m_dispatcher->grab(mode, duplicates);
                                       }});
    };
    addGrab("grab.move", tr("Move with the Mouse"), "G", GizmoMode::Move, false);
    addGrab("grab.rotate", tr("Rotate with the Mouse"), "Shift+E", GizmoMode::Rotate, false);
    addGrab("grab.scale", tr("Scale with the Mouse"), "S", GizmoMode::Scale, false);
    addGrab("grab.duplicate", tr("Duplicate and Move"), "Shift+D", GizmoMode::Move, true);
    addDrawActions(workspace, *this);
    addViewingActions(workspace, *this);
    addSettleAction(workspace, *this);
    provideTargetTool(workspace, *this);
}

ToolController::~ToolController() = default;

bool ToolController::handle(QEvent& event) {
    return m_dispatcher->handle(event);
}

Overlay ToolController::overlay() const {
    return m_dispatcher->overlay();
}

bool ToolController::isNavigating() const {
    return m_dispatcher->isNavigating();
}

void ToolController::setTool(std::unique_ptr<Tool> tool) {
    m_dispatcher->setTool(std::move(tool));
}

void ToolController::refreshTool() {
    m_dispatcher->refreshTool();
}

void ToolController::resetTool() {
    m_dispatcher->resetTool();
}

void ToolController::begin(const GestureMaker& make) {
    m_dispatcher->begin(make);
}

void ToolController::cancelGesture() {
    m_dispatcher->cancelGesture();
}

void ToolController::look(QPointF pixels) {
    m_dispatcher->look(pixels);
}

} // namespace diorama
