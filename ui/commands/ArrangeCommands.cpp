// Commands that move the selection by rule and not by hand: turn, drop, clear, align, distribute and mirror.
#include "core/authoring/Arranging.h"
#include "core/base/Text.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/MoveSelection.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <array>
#include <functional>

namespace diorama {
namespace {

/// Submits the Edit that `author` works out for the selected nodes that may move.
void arrangeSelection(Workspace& workspace, const auto& author) {
    if (const QList<Key> keys = selectionToMove(workspace); !keys.isEmpty()) {
        workspace.submit(author(workspace.shown(), keys, meshesOf(workspace)));
    }
}

void alignSelection(Workspace& workspace, int axis, Alignment side) {
    arrangeSelection(workspace, [&](const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes) {
        return aligning(scene, keys, axis, side, meshes);
    });
}

void distributeSelection(Workspace& workspace, int axis) {
    arrangeSelection(workspace, [&](const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes) {
        return distributing(scene, keys, axis, meshes);
    });
}

void mirrorSelection(Workspace& workspace, int axis) {
    arrangeSelection(workspace, [&](const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes) {
        return mirroring(scene, keys, axis, meshes);
    });
}

void clearSelection(Workspace& workspace, Field field) {
    if (const QList<Key> keys = selectionToMove(workspace); !keys.isEmpty()) {
        workspace.submit(clearing(keys, field));
    }
}

void dropSelection(Workspace& workspace) {
    arrangeSelection(workspace, [&](const Scene& scene, const QList<Key>& keys, const MeshLookup& meshes) {
        return dropping(scene, keys, meshes, std::bind_front(&Picker::surfaceAlong, &workspace.picker()));
    });
}

} // namespace

void addArrangeActions(Workspace& workspace) {
    const auto add = [&](ActionSpec spec, int count = 1) {
        spec.run = repeatable(workspace, spec.run);
        addSelectionAction(workspace, spec, count);
    };
    const MenuGroup placingGroup{Menu::Object, 20};
    add({"object.turn", Text::tr("Turn 90° Clockwise"), placingGroup, "T", "",
         [&] { moveSelection(workspace, {.degrees = -90}); }});
    add({"object.turnBack", Text::tr("Turn 90° Anticlockwise"), placingGroup, "Shift+T", "",
         [&] { moveSelection(workspace, {.degrees = 90}); }});
    add({"object.drop",
         Text::tr("Drop to Floor"),
         placingGroup,
         "End; Ctrl+Down",
         "drop",
         [&] { dropSelection(workspace); },
         {},
         {},
         {},
         true});

    const MenuGroup clearingGroup{Menu::Object, 21, Text::tr("Clear", "a position, rotation or scale")};
    add({"object.clearPosition", Text::tr("Clear Position"), clearingGroup, "", "",
         [&] { clearSelection(workspace, Field::Position); }});
    add({"object.clearRotation", Text::tr("Clear Rotation"), clearingGroup, "", "",
         [&] { clearSelection(workspace, Field::Rotation); }});
    add({"object.clearScale", Text::tr("Clear Scale"), clearingGroup, "", "",
         [&] { clearSelection(workspace, Field::Scale); }});

    const std::array sides{Text::tr("Align %1 Minimum"), Text::tr("Align %1 Centre"),
                           Text::tr("Align %1 Maximum")};
    const std::array sideIds{"min", "centre", "max"};
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter(u'X' + axis);
        const QString id = letter.toLower();
        for (size_t side = 0; side < sides.size(); ++side) {
            add({"align." + id + '.' + sideIds[side],
                 sides[side].arg(letter),
                 {Menu::Object, 31, Text::tr("Align")},
                 "",
                 "",
                 [&workspace, axis, side] { alignSelection(workspace, axis, Alignment(side)); }},
                2);
        }
        add({"distribute." + id,
             Text::tr("Distribute Along %1").arg(letter),
             {Menu::Object, 32, Text::tr("Distribute")},
             "",
             "",
             [&workspace, axis] { distributeSelection(workspace, axis); }},
            3);
        add({"mirror." + id,
             Text::tr("Mirror Along %1").arg(letter),
             {Menu::Object, 33, Text::tr("Mirror")},
             "",
             "",
             [&workspace, axis] { mirrorSelection(workspace, axis); }});
    }
    // Copied first, because running it may replace it.
    workspace.actions().add({"edit.repeat",
                             Text::tr("Repeat Last Action"),
                             {Menu::Edit, 30},
                             "Shift+R",
                             "",
                             [&] { std::function(workspace.actions().lastAction())(); },
                             [&] { return bool(workspace.actions().lastAction()); }});
}

} // namespace diorama
