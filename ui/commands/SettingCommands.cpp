// The actions that each change one value of the Settings.
#include "core/authoring/Grid.h"
#include "core/base/Text.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

template <typename Choice>
void addChoice(Workspace& workspace, Choice Settings::*member, Choice choice, ActionSpec spec) {
    spec.isChecked = [&workspace, member, choice] { return workspace.view().settings().*member == choice; };
    spec.run = [&workspace, member, choice] {
        Settings settings = workspace.view().settings();
        if constexpr (std::is_same_v<Choice, bool>) {
            settings.*member = !(settings.*member);
        } else {
            settings.*member = choice;
        }
        workspace.view().setSettings(settings);
    };
    workspace.actions().add(std::move(spec));
}

void addStepChange(Workspace& workspace, double factor, ActionSpec spec) {
    spec.isEnabled = [&workspace, factor] {
        const double step = workspace.view().settings().moveStep * factor;
        return factor < 1 ? step >= finestStep : step <= longestStepInMetres;
    };
    spec.run = [&workspace, factor] {
        Settings settings = workspace.view().settings();
        settings.moveStep *= factor;
        workspace.view().setSettings(settings);
    };
    workspace.actions().add(std::move(spec));
}

} // namespace

void addSettingActions(Workspace& workspace) {
    const auto tool = [&](GizmoMode choice, const char* name, const QString& text, const char* key) {
        addChoice(workspace, &Settings::gizmoMode, choice,
                  {QString("tool.") + name, text, {Menu::Tools, 10}, key, name});
    };
    tool(GizmoMode::Select, "select", Text::tr("Select Tool"), "Q");
    tool(GizmoMode::Move, "move", Text::tr("Move Tool"), "W");
    tool(GizmoMode::Rotate, "rotate", Text::tr("Rotate Tool"), "E");
    tool(GizmoMode::Scale, "scale", Text::tr("Scale Tool"), "R");

    const auto shading = [&](Shading choice, const char* name, const QString& text, const char* key) {
        addChoice(workspace, &Settings::shading, choice,
                  {QString("view.") + name,
                   text,
                   {Menu::View, 40},
                   key,
                   choice == Shading::Wireframe ? "wireframe" : (choice == Shading::Lit ? "shaded" : "")});
    };
    shading(Shading::Lit, "lit", Text::tr("Lit"), "Z");
    shading(Shading::Unlit, "unlit", Text::tr("Unlit"), "Alt+Z");
    shading(Shading::Wireframe, "wireframe", Text::tr("Wireframe"), "Shift+Z");

    const auto toggle = [&](bool Settings::*member, const ActionSpec& spec) {
        addChoice(workspace, member, true, spec);
    };
    toggle(&Settings::usesLocalAxes, {"tool.local", Text::tr("Local Axes"), {Menu::Tools, 30}, "X", "local"});
    toggle(&Settings::usesOwnOrigins,
           {"tool.ownOrigins", Text::tr("Each About Its Own Origin"), {Menu::Tools, 30}, "O", "pivot"});
    toggle(&Settings::snapsToSteps, {"tool.snap", Text::tr("Snap to Steps"), {Menu::Tools, 40}, "Y", "snap"});
    toggle(&Settings::snapsToSurface,
           {"tool.surface", Text::tr("Snap to Surfaces"), {Menu::Tools, 40}, "Shift+Y", "drop"});
    addStepChange(workspace, 0.5,
                  {"tool.halveStep", Text::tr("Halve the Snap Step"), {Menu::Tools, 40}, "-"});
    addStepChange(workspace, 2,
                  {"tool.doubleStep", Text::tr("Double the Snap Step"), {Menu::Tools, 40}, "+; ="});
    toggle(&Settings::usesBlenderKeys,
           {"tool.blenderKeys", Text::tr("Use Blender's Keys"), {Menu::Tools, 90}});
    toggle(&Settings::showsGrid, {"view.grid", Text::tr("Grid"), {Menu::View, 50}, "", "grid"});
    toggle(&Settings::showsReferences,
           {"view.references", Text::tr("All Reference Arrows"), {Menu::View, 51}});
    toggle(&Settings::showsMarkers, {"view.markers", Text::tr("Markers and Cuts"), {Menu::View, 50}});
    toggle(&Settings::showsNotes, {"view.notes", Text::tr("Notes"), {Menu::View, 50}});
    toggle(&Settings::showsColliders, {"view.collision", Text::tr("Collision"), {Menu::View, 50}});
    toggle(&Settings::undoesOnlyMine,
           {"edit.undoMeansMine", Text::tr("Undo Takes Back Only My Steps"), {Menu::Edit, 10}});
}

} // namespace diorama
