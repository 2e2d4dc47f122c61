#include "ui/window/RoomWords.h"

#include "core/base/Text.h"
#include "core/net/RoomAddress.h"
#include "core/session/SessionStatus.h"

#include <QLocale>

namespace diorama {

QString roomTitle(const RoomAddress& room) {
    return room.isPrivate() ? Text::tr("Private") : room.name();
}

QStringList awaitedNames(const SessionStatus& status) {
    QStringList names;
    for (const MemberStatus& member : status.members) {
        if (member.isAwaited) {
            names.append(member.person.name);
        }
    }
    return names;
}

QString linkState(const SessionStatus& status, bool isHosting) {
    if (status.link == Link::Offline) {
        return Text::tr("Offline");
    }
    if (const QStringList awaited = awaitedNames(status); !awaited.isEmpty()) {
        return Text::tr("Waiting for %1").arg(QLocale().createSeparatedList(awaited));
    }
    if (status.link == Link::Connecting) {
        return Text::tr("Connecting…");
    }
    if (status.isJoining) {
        return Text::tr("Joining…");
    }
    if (status.isWatching) {
        return Text::tr("Watching");
    }
    if (status.link == Link::Local) {
        return Text::tr("This computer");
    }
    return isHosting ? Text::tr("Hosting") : Text::tr("Connected");
}

QStringList roomDetails(const RoomAddress& room, const SessionStatus& status) {
    QStringList lines;
    if (room.isPrivate()) {
        lines.append(Text::tr("Only your own windows are in this room."));
    } else if (room.isLink()) {
        if (status.link == Link::Connected && !status.host.relay.isEmpty()) {
            lines.append(status.host.isSelf ? Text::tr("Hosted by you")
                                            : Text::tr("Hosted by %1").arg(status.host.name));
        }
        lines.append(room.toDisplayString());
        lines.append(room.secret().isEmpty() ? Text::tr("Not encrypted end to end")
                                             : Text::tr("Encrypted end to end"));
    } else {
        lines.append(Text::tr("Open to your windows on this computer"));
    }
    if (status.members.size() > 1) {
        lines.append(status.isCheckedEqual ? Text::tr("Everyone has the same scene")
                                           : Text::tr("Checking that everyone has the same scene…"));
    }
    return lines;
}

} // namespace diorama
