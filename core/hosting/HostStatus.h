// Who hosts a room whose relay runs inside one of its members.
#pragma once

#include <QString>

namespace diorama {

/// An instance's claim to host. Each is better than the next.
enum class HostRank {
    /// A window of the person who opened the room, on the machine that its links name.
    Founder,
    Editor,
    Script,
    /// It only follows, as a look into the room does.
    Never,
};

/// All empty in a room on a relay of its own, and until the host has been heard.
struct HostStatus {
    /// Who hosts the room or, while the link is down, who did last.
    QString name;
    /// The relay's URL, as this instance reaches it.
    QString relay;
    bool isSelf = false;
    /// The host is not the founder.
    bool isStandIn = false;
    /// Another member would take over.
    bool hasHeir = false;

    bool operator==(const HostStatus&) const = default;
};

} // namespace diorama
