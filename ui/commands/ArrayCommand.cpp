// The Array command, which shows its copies before it makes them.
#include "ui/commands/ObjectCommands.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

Result<Edit> arrayOfSelection(Workspace& workspace, const ArraySpec& spec) {
    return arraying(workspace.shown(), selectedTops(workspace), spec, workspace.shared().freshKeys());
}

} // namespace

ArraySpec suggestedArray(const Workspace& workspace) {
    const Bounds extent = extentOf(workspace, selectedTops(workspace));
    const double step = workspace.view().settings().moveStep;
    const glm::dvec3 size = extent.isEmpty() ? glm::dvec3(0) : glm::round(extent.size() * 1e4) / 1e4;
    // Copies of a lamp, or of a plane along its normal, would all be in one place.
    return {.spacing = glm::mix(size, glm::dvec3(step), glm::equal(size, glm::dvec3(0)))};
}

void previewArray(Workspace& workspace, const ArraySpec& spec) {
    if (auto edit = arrayOfSelection(workspace, spec)) {
        workspace.previews().show(std::move(*edit));
    } else {
        workspace.previews().clear();
    }
}

void makeArray(Workspace& workspace, const ArraySpec& spec) {
    workspace.previews().clear();
    auto edit = arrayOfSelection(workspace, spec);
    if (!edit) {
        workspace.notices().post({edit.error()});
        return;
    }
    // The whole row stays selected, ready to be grouped or moved.
    const QList<Key> originals = selectedTops(workspace);
    workspace.submit(std::move(*edit));
    workspace.selection().add(originals);
    workspace.actions().setLastAction([&workspace, spec] { makeArray(workspace, spec); });
}

} // namespace diorama
