#include "app/cli/peer/PresenceLines.h"

#include "core/base/Text.h"
#include "core/scene/NodeJson.h"
#include "core/session/presence/PresenceJson.h"

namespace diorama {
namespace {

std::optional<Json> findGiven(const Json& line, std::string_view name) {
    const auto member = line.find(name);
    return member && !member->isNull() ? member : std::nullopt;
}

bool readFlag(const Json& line, std::string_view name) {
    const auto flag = findGiven(line, name);
    return flag && flag->toBool();
}

/// `send` is given the addressee, once that is known to be there.
Sending addressing(const Json& line, std::function<Result<>(RoomPresence&, PeerId)> send) {
    const auto member = findGiven(line, "to");
    const PeerId to = member ? member->toId<PeerId>() : PeerId();
    return [to, send = std::move(send)](Session& session) -> Result<> {
        if (to != PeerId() && !session.roomPresence().find(to)) {
            return failure(Text::tr("there is no peer %1 in the room").arg(toHex(to)));
        }
        return send(session.roomPresence(), to);
    };
}

Sending readBoardLine(const Json& line) {
    const BoardWrite write{line["key"].toString(), line["value"].toJson(), readFlag(line, "default")};
    return [write](Session& session) { return session.roomPresence().write(write); };
}

Sending readNavLine(const Json& line) {
    return addressing(line, [nav = readNav(line)](RoomPresence& roomPresence, PeerId to) -> Result<> {
        roomPresence.navigate(to, nav);
        return {};
    });
}

Sending readCommandLine(const Json& line) {
    return addressing(line, [command = readCommand(line)](RoomPresence& roomPresence, PeerId to) {
        return roomPresence.command(to, command);
    });
}

Sending readPresenceLine(const Json& line) {
    Presence presence{.isAway = readFlag(line, "away"), .asksToEdit = readFlag(line, "asksToEdit")};
    if (const auto cameraPose = findGiven(line, "gaze")) {
        presence.cameraPose = readCameraPose(*cameraPose);
    }
    if (const auto selection = findGiven(line, "selection")) {
        presence.selection = selection->toList(readKey);
    }
    if (const auto dragging = findGiven(line, "dragging")) {
        presence.dragState = {dragging->toList(readKey)};
    }
    if (const auto motion = findGiven(line, "motion")) {
        presence.motion = readMotion(*motion);
    }
    return [presence](Session& session) mutable -> Result<> {
        if (presence.dragState) {
            presence.dragState->afterEdit = session.lastEditNumber();
        }
        session.roomPresence().show(presence);
        return {};
    };
}

Sending readRoleLine(const Json& line) {
    return [watches = line["watching"].toBool()](Session& session) -> Result<> {
        session.setWatching(watches);
        return {};
    };
}

Sending readDismissalLine(const Json& /*line*/) {
    return [](Session& session) -> Result<> {
        if (session.status().isWatching) {
            return failure(Text::tr("you are only watching"));
        }
        if (const QList<Conflict> conflicts = session.conflicts(); !conflicts.isEmpty()) {
            session.submit(Resolve::keepingTheirs(conflicts));
        }
        return {};
    };
}

} // namespace

Sending readSending(const Json& line) {
    static const std::map<std::string_view, Sending (*)(const Json&)> readers{
        {"board", readBoardLine},       {"nav", readNavLine},   {"cmd", readCommandLine},
        {"presence", readPresenceLine}, {"role", readRoleLine}, {"dismissConflicts", readDismissalLine},
    };
    const Json name = line["send"];
    const auto reader = readers.find(name.toView());
    if (reader == readers.end()) {
        name.fail(Text::tr("there is no message \"%1\"").arg(name.toString().left(80)));
    }
    return reader->second(line);
}

void writeOtherPeer(JsonWriter& out, const PeerPresence& otherPeer) {
    const Presence& presence = otherPeer.presence;
    const auto write = [&](Key key) { writeKey(out, key); };
    out.name("peer").id(otherPeer.peer).name("name").text(otherPeer.person.name);
    out.name("watching").boolean(otherPeer.isWatcher).name("away").boolean(presence.isAway);
    out.name("selection").list(presence.selection, write);
    if (presence.asksToEdit) {
        out.name("asksToEdit").boolean(true);
    }
    if (presence.followed != PeerId()) {
        out.name("follows").id(presence.followed);
    }
    if (presence.cameraPose) {
        writeCameraPose(out.name("gaze").beginObject(), *presence.cameraPose);
        out.endObject();
    }
    if (presence.dragState) {
        out.name("dragging").list(presence.dragState->keys, write);
        writeMotion(out.name("motion"), presence.motion);
    }
}

} // namespace diorama
