#include "ui/tools/draw/DrawActions.h"

#include "core/base/Text.h"
#include "ui/tools/ToolController.h"
#include "ui/tools/draw/FaceTool.h"
#include "ui/tools/draw/RectangleTools.h"
#include "ui/tools/draw/WallTool.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

void addDrawActions(Workspace& workspace, ToolController& tools) {
    Actions& actions = workspace.actions();
    // The id of the one that is on, if any.
    const auto current = std::make_shared<QString>();
    QObject::connect(&tools, &ToolController::toolEnded, &actions, [&workspace, current] {
        if (!std::exchange(*current, {}).isEmpty()) {
            // A tool cannot tell its end from the pointer's leaving, which a half-drawn thing outlasts.
            workspace.previews().clear();
            workspace.actions().refresh();
        }
    });
    // What is half drawn was worked out for the scene as it was shown.
    QObject::connect(&workspace.previews(), &Previews::openedChanged, &tools, [&tools, current] {
        if (!current->isEmpty()) {
            tools.resetTool();
        }
    });
    const auto add = [&](const QString& id, const QString& text, const char* shortcut,
                         const std::function<std::unique_ptr<Tool>()>& make) {
        const auto toggle = [&workspace, &tools, current, id, make] {
            if (*current == id) {
                tools.resetTool();
            } else if (workspace.people().allowsEditing()) {
                tools.setTool(make());
                *current = id;
            }
            workspace.actions().refresh();
        };
        actions.add({id, text, {Menu::Tools, 15, Text::tr("Draw")}, shortcut, "", toggle, {}, [current, id] {
                         return *current == id;
                     }});
    };
    const auto shape = [&workspace](Kind kind) {
        return [&workspace, kind] { return std::make_unique<ShapeTool>(workspace, kind); };
    };
    add("draw.box", Text::tr("Draw a Box"), "B", shape(Kind::Box));
    add("draw.wedge", Text::tr("Draw a Wedge"), "", shape(Kind::Wedge));
    add("draw.stairs", Text::tr("Draw Stairs"), "", shape(Kind::Stairs));
    add("draw.arch", Text::tr("Draw an Arch"), "", shape(Kind::Arch));
    add("draw.cylinder", Text::tr("Draw a Cylinder"), "", shape(Kind::Cylinder));
    add("draw.room", Text::tr("Draw a Room"), "Shift+B",
        [&workspace] { return std::make_unique<RoomTool>(workspace); });
    add("draw.walls", Text::tr("Draw Walls"), "Shift+W",
        [&workspace] { return std::make_unique<WallTool>(workspace); });
    add("draw.opening", Text::tr("Cut a Door or Window"), "C",
        [&workspace] { return std::make_unique<OpeningTool>(workspace); });
    add("draw.faces", Text::tr("Drag Faces"), "D",
        [&workspace] { return std::make_unique<FaceTool>(workspace); });
}

} // namespace diorama
