#include "ui/window/ScenePanels.h"

#include "core/base/Text.h"
#include "ui/panels/changes/ChangesPanel.h"
#include "ui/panels/history/HistoryPanel.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/panels/outliner/OutlinerPanel.h"
#include "ui/window/docks/DockLayout.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/past/Comparison.h"

namespace diorama {
namespace {

void addPanelActions(DockLayout& docks, Workspace& workspace, OutlinerPanel* outliner,
                     HistoryPanel* history) {
    Actions& actions = workspace.actions();
    addSelectionAction(workspace,
                       {"edit.rename", Text::tr("Rename"), {Menu::Edit, 30}, "F2", "rename", [=, &docks] {
                            docks.reveal(outliner);
                            outliner->startRename();
                        }});
    actions.add(
        {"select.find", Text::tr("Find by Name"), {Menu::Select, 30}, "Ctrl+F", "search", [=, &docks] {
             docks.reveal(outliner);
             outliner->startSearch();
         }});
    actions.add({"edit.checkpoint",
                 Text::tr("Name a Checkpoint…"),
                 {Menu::Edit, 40},
                 "",
                 "checkpoint",
                 [=, &docks] {
                     docks.reveal(history);
                     history->startCheckpoint();
                 },
                 [&workspace] { return !workspace.model().history.current().isNull(); }});
}

} // namespace

void addScenePanels(DockLayout& docks, Document& document) {
    using Place = DockLayout::Place;
    Workspace& workspace = document.workspace();
    auto* outliner = new OutlinerPanel(workspace);
    auto* history = new HistoryPanel(workspace);
    auto* changes = new ChangesPanel(workspace);
    docks.addPanel(Place::UpperLeft, outliner, "outliner", Text::tr("Outliner"));
    docks.addPanel(Place::UpperRight, new InspectorPanel(workspace), "inspector", Text::tr("Inspector"));
    docks.addPanel(Place::LowerRight, history, "history", Text::tr("History"));
    docks.addPanel(Place::LowerRight, changes, "changes", Text::tr("Changes"));
    QObject::connect(&document, &Document::changed, changes, [&document, shown = Scene().digest()]() mutable {
        const Scene& saved = document.connection().savedScene();
        if (std::exchange(shown, saved.digest()) != saved.digest()) {
            document.workspace().comparison().setSaved(saved);
        }
    });
    addPanelActions(docks, workspace, outliner, history);
}

} // namespace diorama
