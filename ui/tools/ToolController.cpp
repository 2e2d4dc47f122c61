#include "ui/tools/ToolController.h"

#include "ui/tools/Dispatcher.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

ToolController::ToolController(Workspace& workspace)
    : m_dispatcher(std::make_unique<Dispatcher>(*this, workspace)) {
    const auto addGrab = [&](const char* id, const QString& text, const char* shortcut, Tool tool,
                             bool duplicates) {
        addSelectionAction(workspace, {id, text, {Menu::Tools, 20}, shortcut, "", [this, tool, duplicates] {
                                           m_dispatcher->grab(tool, duplicates);
                                       }});
    };
    addGrab("grab.move", tr("Move with the Mouse"), "G", Tool::Move, false);
    addGrab("grab.rotate", tr("Rotate with the Mouse"), "Shift+E", Tool::Rotate, false);
    addGrab("grab.scale", tr("Scale with the Mouse"), "S", Tool::Scale, false);
    addGrab("grab.duplicate", tr("Duplicate and Move"), "Shift+D", Tool::Move, true);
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

void ToolController::startStamping(const ImportedFile& model) {
    m_dispatcher->startStamping(model);
}

void ToolController::stopStamping() {
    m_dispatcher->stopStamping();
}

} // namespace diorama
