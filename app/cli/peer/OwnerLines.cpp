#include "app/cli/peer/OwnerLines.h"

#include "core/base/Text.h"
#include "core/edit/json/JsonParts.h"
#include "core/session/Governing.h"

#include <map>

namespace diorama {
namespace {

RoomRole readRoomRole(const Json& json, std::initializer_list<RoomRole> choices) {
    QStringList names;
    for (RoomRole role : choices) {
        if (json.isString() && json.toView() == nameOf(role)) {
            return role;
        }
        names.append(toQString(nameOf(role)));
    }
    json.needs(Text::tr("one of these: %1").arg(names.join(", ")));
}

/// The id is a peer's, which may have gone, or a person's.
Result<PublicKey> personNamedBy(const Session& session, quint64 id) {
    const Model& model = session.model();
    if (!model.rules) {
        return failure(Text::tr("this room has no owners"));
    }
    PublicKey key = session.keyOf(PeerId{id});
    key = key.isNull() ? model.rules->keyOf(PersonId{id}) : key;
    for (const History::Entry& entry : model.history.entries()) {
        if (key.isNull() && entry.step->id.peer == PeerId{id}) {
            key = model.rules->keyOf(entry.step->author.id);
        }
    }
    if (key.isNull()) {
        return failure(Text::tr("there is no peer %1 in the room").arg(hexOf(id)));
    }
    return key;
}

OwnerLine aboutPerson(const Json& who, std::function<Result<Edit>(Session&, const PublicKey&)> make) {
    return {[id = who.toId<quint64>(), make = std::move(make)](Session& session) {
        return personNamedBy(session, id).and_then([&](const PublicKey& key) { return make(session, key); });
    }};
}

OwnerLine readSetRole(const Json& line) {
    const RoomRole role = readRoomRole(line["role"], {RoomRole::Owner, RoomRole::Editor, RoomRole::Watcher});
    return aboutPerson(line["to"], [role](Session& session, const PublicKey& key) {
        return givingRole(session, key, role);
    });
}

OwnerLine readRemove(const Json& line) {
    return aboutPerson(line["to"], removing);
}

OwnerLine readRevertAll(const Json& line) {
    return aboutPerson(line["of"], [since = readStep(line["since"])](Session& session, const PublicKey& key) {
        return Result<Edit>(RevertAll{session.model().rules->actorOf(key).person.id, since});
    });
}

OwnerLine readSetRule(const Json& line) {
    using enum Ruling::Topic;
    static const std::map<std::string_view, Ruling::Topic> switches{
        {"othersWatch", OthersWatch},
        {"watchersLeaveNotes", WatchersLeaveNotes},
        {"ownUndoOnly", OwnUndoOnly}};
    const Json name = line["rule"];
    if (name.toView() == "newcomers") {
        const RoomRole role = readRoomRole(line["value"], {RoomRole::Editor, RoomRole::Watcher});
        return {[role](Session& session) { return settingNewcomers(session, role); }};
    }
    const auto found = switches.find(name.toView());
    if (found == switches.end()) {
        name.needs(
            Text::tr("one of these: %1").arg("newcomers, othersWatch, watchersLeaveNotes, ownUndoOnly"));
    }
    return {[topic = found->second, isOn = line["value"].toBool()](Session& session) {
        return switchingRule(session, topic, isOn);
    }};
}

OwnerLine readLockGroup(const Json& line) {
    const auto lock = [keys = readKeys(line)](Session& session, const PublicKey& holder) {
        return lockingGroups(session, keys, holder);
    };
    if (const auto holder = line.find("to"); holder && !holder->isNull()) {
        return aboutPerson(*holder, lock);
    }
    return {[lock](Session& session) { return lock(session, {}); }};
}

OwnerLine readUnlockGroup(const Json& line) {
    return {[keys = readKeys(line)](Session& session) { return unlockingGroups(session, keys); }};
}

} // namespace

std::optional<OwnerLine> readOwnerLine(const Json& line) {
    static const std::map<std::string_view, OwnerLine (*)(const Json&)> readers{
        {"setRole", readSetRole},     {"remove", readRemove},           {"setRule", readSetRule},
        {"lockGroup", readLockGroup}, {"unlockGroup", readUnlockGroup},
    };
    if (const auto send = line.find("send")) {
        const auto reader = readers.find(send->toView());
        return reader == readers.end() ? std::nullopt : std::optional(reader->second(line));
    }
    const auto edit = line.find("edit");
    const bool revertsAll = edit && edit->isString() && edit->toView() == RevertAll::name;
    return revertsAll ? std::optional(readRevertAll(line)) : std::nullopt;
}

void writeRole(JsonWriter& out, const Session& session, const PublicKey& key) {
    if (const RulesRef& rules = session.model().rules) {
        out.name("role").utf8(nameOf(rules->roleOf(key)));
    }
}

void writeRules(JsonWriter& out, const Session& session) {
    const RulesRef& rules = session.model().rules;
    if (!rules) {
        return;
    }
    out.name("rules").beginObject().name("newcomers").utf8(nameOf(rules->roleOfNewcomers()));
    out.name("othersWatch").boolean(rules->doOthersWatch());
    out.name("watchersLeaveNotes").boolean(rules->mayWatchersLeaveNotes());
    out.name("ownUndoOnly").boolean(rules->isUndoOwnOnly());
    out.name("people").list(rules->people(), [&](const PublicKey& key) {
        const Actor actor = rules->actorOf(key);
        out.beginObject().name("person").id(actor.person.id).name("name").text(actor.person.name);
        out.name("role").utf8(nameOf(actor.role)).endObject();
    });
    out.name("locks").list(rules->locks(), [&](const auto& lock) {
        writeKey(out.beginObject().name("key"), lock.first);
        if (!lock.second.isNull()) {
            out.name("person").id(rules->actorOf(lock.second).person.id);
        }
        out.endObject();
    });
    out.endObject();
}

} // namespace diorama
