#include "app/cli/peer/CompanyLines.h"

#include "core/base/Text.h"
#include "core/scene/NodeJson.h"
#include "core/session/company/CompanyJson.h"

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
Sending addressing(const Json& line, std::function<Result<>(Company&, PeerId)> send) {
    const auto member = findGiven(line, "to");
    const PeerId to = member ? member->toId<PeerId>() : PeerId();
    return [to, send = std::move(send)](Session& session) -> Result<> {
        if (to != PeerId() && !session.company().find(to)) {
            return failure(Text::tr("there is no peer %1 in the room").arg(toHex(to)));
        }
        return send(session.company(), to);
    };
}

Sending readBoardLine(const Json& line) {
    const BoardWrite write{line["key"].toString(), line["value"].toJson(), readFlag(line, "default")};
    return [write](Session& session) { return session.company().write(write); };
}

Sending readNavLine(const Json& line) {
    return addressing(line, [nav = readNav(line)](Company& company, PeerId to) -> Result<> {
        company.navigate(to, nav);
        return {};
    });
}

Sending readCommandLine(const Json& line) {
    return addressing(line, [command = readCommand(line)](Company& company, PeerId to) {
        return company.command(to, command);
    });
}

Sending readPresenceLine(const Json& line) {
    Presence presence{.isAway = readFlag(line, "away")};
    if (const auto gaze = findGiven(line, "gaze")) {
        presence.gaze = readGaze(*gaze);
    }
    if (const auto selection = findGiven(line, "selection")) {
        presence.selection = selection->toList(readKey);
    }
    if (const auto dragging = findGiven(line, "dragging")) {
        presence.grip = {dragging->toList(readKey)};
    }
    if (const auto motion = findGiven(line, "motion")) {
        presence.motion = readMotion(*motion);
    }
    return [presence](Session& session) mutable -> Result<> {
        if (presence.grip) {
            presence.grip->afterEdit = session.lastEditNumber();
        }
        session.company().show(presence);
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
            session.submit(Settle::keepingTheirs(conflicts));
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

void writeCompanion(JsonWriter& out, const Companion& companion) {
    const Presence& presence = companion.presence;
    const auto write = [&](Key key) { writeKey(out, key); };
    out.name("peer").id(companion.peer).name("name").text(companion.person.name);
    out.name("watching").boolean(companion.isWatcher).name("away").boolean(presence.isAway);
    out.name("selection").list(presence.selection, write);
    if (presence.gaze) {
        writeGaze(out.name("gaze").beginObject(), *presence.gaze);
        out.endObject();
    }
    if (presence.grip) {
        out.name("dragging").list(presence.grip->keys, write);
        writeMotion(out.name("motion"), presence.motion);
    }
}

} // namespace diorama
