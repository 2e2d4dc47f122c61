// The arrow keys move the selection by a step, along the world's axes.
#include "core/authoring/Moving.h"
#include "core/base/Text.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/MoveSelection.h"
#include "ui/workspace/Workspace.h"

#include <array>

namespace diorama {
namespace {

glm::dvec3 nearestAxisTo(glm::dvec3 direction) {
    const int axis = longestAxis(direction);
    return unitAlong(axis) * glm::sign(direction[axis]);
}

/// `steps` is to the right, up and away, as near as the world's axes come to that in the view.
void nudge(Workspace& workspace, glm::dvec3 steps) {
    const Viewpoint& view = workspace.view().camera().viewpoint();
    const glm::dvec3 right = nearestAxisTo(view.right() * glm::dvec3(1, 0, 1));
    glm::dvec3 up(0, 1, 0);
    glm::dvec3 away = glm::cross(up, right);
    // In a straight side view depth cannot be seen, and the up arrow is expected to go up.
    if (view.isOrthographic && std::abs(view.forward().y) < 1e-3) {
        std::swap(up, away);
    }
    moveSelection(workspace,
                  {.offset = glm::dmat3(right, up, away) * steps * workspace.view().settings().moveStep});
}

} // namespace

void addNudgeActions(Workspace& workspace) {
    struct Direction {
        QString id;
        QString text;
        QString key;
        glm::dvec3 steps;
    };
    const std::array<Direction, 6> directions{{{"left", Text::tr("Nudge Left"), "Left", {-1, 0, 0}},
                                               {"right", Text::tr("Nudge Right"), "Right", {1, 0, 0}},
                                               {"away", Text::tr("Nudge Away"), "Up", {0, 0, 1}},
                                               {"closer", Text::tr("Nudge Closer"), "Down", {0, 0, -1}},
                                               {"up", Text::tr("Nudge Up"), "PgUp", {0, 1, 0}},
                                               {"down", Text::tr("Nudge Down"), "PgDown", {0, -1, 0}}}};
    for (bool isFine : {false, true}) {
        for (const Direction& direction : directions) {
            const glm::dvec3 steps = direction.steps * (isFine ? 0.1 : 1.0);
            addSelectionAction(
                workspace, {.id = (isFine ? "nudgeFinely." : "nudge.") + direction.id,
                            .text = isFine ? Text::tr("%1 a Little").arg(direction.text) : direction.text,
                            .group = {Menu::Object, 30, Text::tr("Nudge")},
                            .shortcuts = (isFine ? "Shift+" : "") + direction.key,
                            .run = repeatable(workspace, [&workspace, steps] { nudge(workspace, steps); }),
                            .isViewportOnly = true});
        }
    }
}

} // namespace diorama
