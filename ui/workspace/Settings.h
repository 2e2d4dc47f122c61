// How one person likes to see and handle the scene. None of it is shared with the room.
#pragma once

#include "core/physics/Body.h"

class QSettings;

namespace diorama {

enum class Shading { Lit, Unlit, Wireframe };
/// What the select tool's gizmo does. The window offers these as four tools.
enum class GizmoMode { Select, Move, Rotate, Scale };

struct Settings {
    Shading shading = Shading::Lit;
    bool showsGrid = true;
    /// The arrows of those that have nothing to do with the selection.
    bool showsReferences = true;
    /// Of lights and cameras too, with volumes, arrows and the models of types.
    bool showsMarkers = true;
    bool showsNotes = true;
    bool showsColliders = false;

    GizmoMode gizmoMode = GizmoMode::Move;
    bool usesLocalAxes = false;
    /// Several nodes turn and scale each about its own origin, and not about their centre.
    bool usesOwnOrigins = false;

    bool snapsToSteps = false;
    bool snapsToSurface = false;
    /// In metres; also how far an arrow key nudges.
    double moveStep = 0.5;
    /// In degrees.
    double turnStep = 15;
    double scaleStep = 0.1;

    Body walker;
    /// Whether the colliders stop one who walks, in place of what is seen.
    bool walksOnColliders = false;

    /// Whether Ctrl+Z means Undo Mine, and not the joint Undo.
    bool undoesOnlyMine = false;

    /// R rotates and X deletes, where otherwise they do as in Unity and Godot.
    bool usesBlenderKeys = false;

    /// The preferences among these; the gizmo's mode and the shading start afresh in each window.
    static Settings load(const QSettings& store);
    void save(QSettings& store) const;

    bool operator==(const Settings&) const = default;
};

} // namespace diorama
