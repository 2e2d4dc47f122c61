// Commands that move the selection by rule and not by hand: turn, drop, align, distribute and mirror.
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/SceneActions.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/Extent.h"
#include "ui/workspace/Motion.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <glm/ext/matrix_transform.hpp>

#include <array>

namespace diorama {
namespace {

struct Piece {
    Key key;
    Bounds extent;
    glm::dvec3 shift{0};
};

/// Lets `arrange` shift each movable node, given them all and the extent of the whole.
void arrangePieces(Workspace& workspace, Verb verb,
                   const std::function<void(QList<Piece>&, const Bounds&)>& arrange) {
    const Scene& scene = workspace.draft().scene;
    QList<Piece> pieces;
    Bounds whole;
    for (Key key : selectionToMove(workspace)) {
        pieces.append({key, extentOf(workspace, {key})});
        whole.include(pieces.last().extent);
    }
    if (pieces.isEmpty()) {
        return;
    }
    arrange(pieces, whole);
    Place place;
    for (const Piece& piece : std::as_const(pieces)) {
        place.placements.append(placing(scene, {piece.key}, {.offset = piece.shift}).placements);
    }
    workspace.submit(Batch{{place}, verb});
}

/// `side` is 0 for the low ends, 0.5 for the middles and 1 for the high ends.
void align(Workspace& workspace, int axis, double side) {
    arrangePieces(workspace, Verb::Align, [&](QList<Piece>& pieces, const Bounds& whole) {
        const auto edge = [&](const Bounds& box) { return std::lerp(box.min[axis], box.max[axis], side); };
        for (Piece& piece : pieces) {
            piece.shift[axis] = edge(whole) - edge(piece.extent);
        }
    });
}

/// Makes the gaps equal, within the room that they take up now.
void distribute(Workspace& workspace, int axis) {
    arrangePieces(workspace, Verb::Distribute, [&](QList<Piece>& pieces, const Bounds& whole) {
        std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) { return piece.extent.center()[axis]; });
        double spare = whole.size()[axis];
        for (const Piece& piece : std::as_const(pieces)) {
            spare -= piece.extent.size()[axis];
        }
        const double gap = spare / double(std::max<qsizetype>(pieces.size() - 1, 1));
        double next = whole.min[axis];
        for (Piece& piece : pieces) {
            piece.shift[axis] = next - piece.extent.min[axis];
            next += piece.extent.size()[axis] + gap;
        }
    });
}

/// The highest surface under the middle and the corners of the extent, or else the ground.
double floorUnder(Picker& picker, const Bounds& extent, const QSet<Key>& ignored) {
    std::optional<double> highest;
    for (glm::dvec3 corner : {glm::dvec3(0), {-1, 0, -1}, {-1, 0, 1}, {1, 0, -1}, {1, 0, 1}}) {
        const Ray ray{extent.center() + corner * extent.size() * 0.45, {0, -1, 0}};
        if (const auto hit = picker.surfaceAlong(ray, ignored)) {
            highest = std::max(hit->point.y, highest.value_or(hit->point.y));
        }
    }
    return highest.value_or(0);
}

void dropToFloor(Workspace& workspace) {
    const QList<Key> falling = withDescendants(workspace.draft().scene, movableSelection(workspace));
    const QSet<Key> ignored(falling.begin(), falling.end());
    arrangePieces(workspace, Verb::Drop, [&](QList<Piece>& pieces, const Bounds&) {
        for (Piece& piece : pieces) {
            piece.shift.y =
                floorUnder(workspace.picker(), piece.extent, ignored) - withClearance(piece.extent).min.y;
        }
    });
}

void mirror(Workspace& workspace, int axis) {
    const Scene& scene = workspace.draft().scene;
    const QList<Key> keys = selectionToMove(workspace);
    if (keys.isEmpty()) {
        return;
    }
    const glm::dvec3 centre = extentOf(workspace, keys).center();
    const glm::dvec3 flip = 1.0 - 2.0 * unitAlong(axis);
    const glm::dmat4 reflection = glm::scale(glm::translate(glm::dmat4(1), centre - flip * centre), flip);
    Place place;
    QList<Key> distorted;
    for (Key key : keys) {
        const Node& node = *scene.find(key);
        const glm::dmat4 local =
            glm::inverse(worldMatrix(scene, node.parent)) * reflection * worldMatrix(scene, key);
        // The sign goes on the node's own axis that is nearest to the mirror's, which leaves it unturned.
        Transform like = node.transform;
        like.scale[longestAxis(glm::transpose(axesOf(scene, key))[axis])] *= -1;
        const auto [transform, isExact] = decompose(local, like);
        place.placements.append(Placement::between(key, node.transform, transform));
        if (!isExact) {
            distorted.append(key);
        }
    }
    workspace.submit(Batch{{place}, Verb::Mirror});
    reportDistortion(workspace, distorted);
}

} // namespace

void addArrangeActions(Workspace& workspace) {
    const auto add = [&](ActionSpec spec, int count = 1) {
        spec.run = repeatable(workspace, spec.run);
        addSelectionAction(workspace, spec, count);
    };
    const MenuGroup placing{Menu::Object, 20};
    add({"object.turn", Text::tr("Turn 90° Clockwise"), placing, "T", "",
         [&] { moveSelection(workspace, {.degrees = -90}); }});
    add({"object.turnBack", Text::tr("Turn 90° Anticlockwise"), placing, "Shift+T", "",
         [&] { moveSelection(workspace, {.degrees = 90}); }});
    add({"object.drop",
         Text::tr("Drop to Floor"),
         placing,
         "End; Ctrl+Down",
         "drop",
         [&] { dropToFloor(workspace); },
         {},
         {},
         {},
         true});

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
                 [&workspace, axis, side] { align(workspace, axis, double(side) / 2); }},
                2);
        }
        add({"distribute." + id,
             Text::tr("Distribute Along %1").arg(letter),
             {Menu::Object, 32, Text::tr("Distribute")},
             "",
             "",
             [&workspace, axis] { distribute(workspace, axis); }},
            3);
        add({"mirror." + id,
             Text::tr("Mirror Along %1").arg(letter),
             {Menu::Object, 33, Text::tr("Mirror")},
             "",
             "",
             [&workspace, axis] { mirror(workspace, axis); }});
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
