#include "ui/tools/ViewingActions.h"

#include "core/base/Text.h"
#include "ui/tools/ToolController.h"
#include "ui/tools/cut_away/CutAwayGesture.h"
#include "ui/tools/measure/FigureGesture.h"
#include "ui/tools/measure/MeasureTool.h"
#include "ui/tools/walk/WalkGesture.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

template <typename Begun>
void begin(Workspace& workspace, ToolController& tools) {
    tools.begin([&](QPointF pixel) { return std::make_unique<Begun>(workspace, pixel); });
}

void addMeasureActions(Workspace& workspace, ToolController& tools) {
    Actions& actions = workspace.actions();
    ViewState& view = workspace.view();
    const MenuGroup group{Menu::Tools, 60};
    const auto isMeasuring = std::make_shared<bool>(false);
    QObject::connect(&tools, &ToolController::toolEnded, &actions, [&actions, isMeasuring] {
        *isMeasuring = false;
        actions.refresh();
    });
    const auto toggleMeasuring = [&workspace, &tools, isMeasuring] {
        if (*isMeasuring) {
            tools.resetTool();
        } else {
            tools.setTool(std::make_unique<MeasureTool>(workspace));
            *isMeasuring = true;
        }
    };
    actions.add(
        {"tool.measure", Text::tr("Measure"), group, "M", "measure", toggleMeasuring, {}, [isMeasuring] {
             return *isMeasuring;
         }});
    actions.add({"tool.figure", Text::tr("Place the Figure for Scale"), group, "Shift+K", "",
                 [&] { begin<FigureGesture>(workspace, tools); }});
    actions.add({"tool.removeFigure", Text::tr("Remove the Figure"), group, "Alt+K", "",
                 [&] { view.setFigure({}); }, [&] { return view.figure().has_value(); }});
}

void addCutAwayActions(Workspace& workspace, ToolController& tools) {
    Actions& actions = workspace.actions();
    ViewState& view = workspace.view();
    const MenuGroup group{Menu::View, 11, Text::tr("Cut-Away")};
    const auto isCut = [&view] { return view.cutHeight().has_value(); };
    actions.add({"view.cutAway",
                 Text::tr("Cut Away Above a Height"),
                 group,
                 "U",
                 "cut-away",
                 [&] { view.cutHeight() ? view.setCutHeight({}) : begin<CutAwayGesture>(workspace, tools); },
                 {},
                 isCut});
    addSelectionAction(workspace, {"view.cutAwayAtSelection", Text::tr("Cut Away at the Selection"), group,
                                   "Shift+U", "", [&] {
                                       const Bounds extent =
                                           extentOf(workspace, workspace.selection().keys());
                                       if (!extent.isEmpty()) {
                                           view.setCutHeight(extent.min.y + cutAboveFloor);
                                       }
                                   }});
    const auto shifts = [&view](double steps) {
        return [&view, steps] {
            view.setCutHeight(view.cutHeight().value_or(0) + steps * view.settings().moveStep);
        };
    };
    actions.add(
        {"view.raiseCutAway", Text::tr("Raise the Cut-Away"), group, "Ctrl+PgUp", "", shifts(1), isCut});
    actions.add(
        {"view.lowerCutAway", Text::tr("Lower the Cut-Away"), group, "Ctrl+PgDown", "", shifts(-1), isCut});
}

} // namespace

void addViewingActions(Workspace& workspace, ToolController& tools) {
    const auto isWalking = [&workspace] { return workspace.view().walkerHeight().has_value(); };
    const auto toggleWalking = [&workspace, &tools, isWalking] {
        isWalking() ? tools.cancelGesture() : begin<WalkGesture>(workspace, tools);
    };
    workspace.actions().add(
        {"view.walk", Text::tr("Walk"), {Menu::View, 35}, "K", "walk", toggleWalking, {}, isWalking});
    addMeasureActions(workspace, tools);
    addCutAwayActions(workspace, tools);
}

} // namespace diorama
