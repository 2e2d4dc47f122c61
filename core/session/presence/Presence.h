// What the people in a room show and tell each other beside the turns. None of it is ever in the Model.
#pragma once

#include "core/authoring/Motion.h"
#include "core/edit/EditId.h"
#include "core/edit/rules/Signing.h"
#include "core/scene/Node.h"

#include <QList>
#include <QMap>
#include <glm/ext/quaternion_double.hpp>

namespace diorama {

/// Of a larger selection or drag, the others are shown this many nodes.
inline constexpr qsizetype maxShownKeys = 10'000;
inline constexpr qsizetype maxBoardEntries = 256;
/// Of a board's key and of a command's name.
inline constexpr qsizetype maxWordLength = 80;
/// Of a board's value and of a command's arguments, as JSON.
inline constexpr qsizetype maxValueBytes = 4096;

/// Where someone looks.
struct CameraPose {
    glm::dvec3 target{0};
    glm::dquat orientation{1, 0, 0, 0};
    double distance = 10;
    /// From top to bottom, in degrees.
    double fieldOfView = 45;
    bool isOrthographic = false;
    /// Of their body while they walk, in metres, and otherwise zero.
    double walkerHeight = 0;

    bool operator==(const CameraPose&) const = default;
};

/// What someone is dragging. The keys come from another instance unchecked, so they may name no node.
struct DragState {
    /// In ascending order, when heard.
    QList<Key> keys;
    /// The drag moves copies of the nodes, and leaves the nodes themselves.
    bool duplicates = false;
    /// The number of the dragger's last Edit before the drag. A Model that has seen a later one holds the
    /// outcome already.
    quint64 afterEdit = 0;

    bool operator==(const DragState&) const = default;
};

/// A stroke that someone is drawing on a terrain.
struct LiveStroke {
    Node node;
    /// As in a DragState.
    quint64 afterEdit = 0;

    bool operator==(const LiveStroke&) const = default;
};

struct Presence {
    bool isAway = false;
    /// These two only if the person has chosen to show them.
    std::optional<CameraPose> cameraPose;
    QList<Key> selection;
    std::optional<DragState> dragState;
    /// How far the dragged nodes have moved since the drag began.
    Motion motion;
    /// The instances whose prefabs the person is editing in place, outermost first. The keys of their drag
    /// are those of the scene with these opened.
    QList<Key> opened;
    std::optional<LiveStroke> stroke;
    /// These two only in a room with owners. The second is whose view they follow, or zero.
    bool asksToEdit = false;
    PeerId followed{};

    bool operator==(const Presence&) const = default;
};

/// Another member, or a watcher.
struct PeerPresence {
    PeerId peer{};
    Person person;
    bool isWatcher = false;
    Presence presence;
    /// False for a member who is in the roster, while what it shows is still on its way.
    bool isHeard = true;
    /// See MemberInfo.h. The key is the one on the card, in a room with owners.
    QByteArray card;
    PublicKey key;

    bool operator==(const PeerPresence&) const = default;
};

/// Each value is JSON.
using BoardValues = QMap<QString, QByteArray>;

/// Asks a window to look somewhere: through a scene camera, or else as the camera pose says.
struct Nav {
    Key camera = noKey;
    CameraPose cameraPose;

    bool operator==(const Nav&) const = default;
};

struct Command {
    QString name;
    /// JSON.
    QByteArray arguments = "null";
};

} // namespace diorama
