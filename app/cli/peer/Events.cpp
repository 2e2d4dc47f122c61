#include "app/cli/peer/Events.h"

#include "app/cli/peer/OwnerLines.h"
#include "app/cli/peer/PresenceLines.h"
#include "core/base/IsoTime.h"
#include "core/edit/json/EditJson.h"
#include "core/os/StandardStreams.h"
#include "core/problems/ProblemList.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/TypedValues.h"
#include "core/session/presence/PresenceJson.h"

#include <array>

namespace diorama {
namespace {

/// A side that has no such entry is left out.
void writeSide(JsonWriter& out, std::string_view name, const Node& node, const Conflict& conflict) {
    if (!conflict.entry) {
        writeValue(out.name(name), node.value(*conflict.field));
    } else if (const auto json = node.get<Properties>(*conflict.field).jsonOf(*conflict.entry)) {
        out.name(name).raw(*json);
    }
}

void writeConflict(JsonWriter& out, const Conflict& conflict) {
    static constexpr std::array causes{"bothChanged", "cannotReparent", "deletedInRoom", "deletedOffline",
                                       "differentKinds"};
    writeKey(out.beginObject().name("key"), conflict.node().key);
    out.name("name").text(conflict.node().name).name("cause").utf8(causes.at(size_t(conflict.cause)));
    if (const std::optional<Field> field = conflict.field) {
        out.name("field").utf8(infoOf(*field).name);
        if (conflict.entry) {
            out.name("entry").text(*conflict.entry);
        }
        writeSide(out, "mine", *conflict.mine, conflict);
        writeSide(out, "theirs", *conflict.theirs, conflict);
    }
    if (!conflict.otherAuthor.isEmpty()) {
        out.name("by").text(conflict.otherAuthor);
    }
    out.name("text").text(conflict.text()).endObject();
}

/// A command travels as the Batch or the Amend that it came to, and only its step says what it was.
std::string_view commandNameOf(const Outcome& outcome, const History& history) {
    static constexpr std::array commands{
        Verb::Group,         Verb::Ungroup, Verb::Align,      Verb::Distribute, Verb::Array,
        Verb::Mirror,        Verb::Drop,    Verb::Reload,     Verb::Replace,    Verb::Reparent,
        Verb::MakePrefab,    Verb::Unpack,  Verb::MakeUnique, Verb::LinkCopies, Verb::RevertOverride,
        Verb::ApplyOverride, Verb::Scatter, Verb::Settle};
    const bool isCarrier = outcome.editName == Batch::name || outcome.editName == Amend::name;
    const History::Entry* entry = isCarrier ? history.find(outcome.id) : nullptr;
    const bool isCommand = entry && std::ranges::find(commands, entry->step->label.verb) != commands.end();
    return isCommand ? diorama::nameOf(entry->step->label.verb) : outcome.editName;
}

void writeShownNode(JsonWriter& out, const Scene& shown, Node node) {
    if (node.has(Field::Type) && node.has(Field::Properties)) {
        // Long names may take them past what can be stored.
        const auto named = Properties::fromMembers(namedPropertiesOf(shown, node, UnsetValues::LeftOut),
                                                   std::numeric_limits<qsizetype>::max());
        node.set(Field::Properties, named.value_or(node.get<Properties>(Field::Properties)));
    }
    writeNode(out, node, Defaults::Write);
}

const char* nameOf(Link link) {
    if (link == Link::Local) {
        return "local";
    }
    return link == Link::Connected ? "connected" : "offline";
}

} // namespace

void Events::ready(const Scene& scene) {
    print(begin("ready").name("nodes").count(scene.size()));
}

void Events::applied(const Outcome& outcome, const History& history, const QByteArray& id,
                     const QByteArray& editName) {
    JsonWriter out = begin("applied", id);
    out.name("edit")
        .utf8(editName.isEmpty() ? QByteArrayView(commandNameOf(outcome, history)) : editName)
        .name("by")
        .text(outcome.author.name)
        .name("mine")
        .boolean(outcome.isMine);
    if (const History::Entry* undone =
            outcome.editName == Undo::name ? history.find(outcome.origin) : nullptr) {
        writeStep(out.name("undone").beginObject().name("step"), undone->step->id);
        out.name("by")
            .text(undone->step->author.name)
            .name("label")
            .text(undone->step->label.text())
            .endObject();
    }
    print(out.name("keys").list(outcome.patch, [&](const Change& change) { writeKey(out, change.key()); }));
}

void Events::rejected(const QString& reason, const QByteArray& id) {
    print(begin("rejected", id).name("reason").text(reason));
}

void Events::members(const QStringList& names) {
    JsonWriter out = begin("members");
    print(out.name("members").count(names.size()).name("names").list(names, [&](const QString& name) {
        out.text(name);
    }));
}

void Events::merged(const MergeReport& report) {
    JsonWriter out = begin("merged");
    out.name("conflicts").list(report.conflicts, [&](const Conflict& conflict) {
        writeConflict(out, conflict);
    });
    if (!report.failure.isEmpty()) {
        out.name("failure").text(report.failure);
    }
    if (!report.recoveryFile.isEmpty()) {
        out.name("recoveryFile").text(report.recoveryFile);
    }
    print(out);
}

void Events::notice(const QString& topic, const QString& text, const QString& file, const QList<Key>& keys) {
    JsonWriter out = begin("notice");
    out.name("topic").text(topic).name("text").text(text);
    if (!keys.isEmpty()) {
        writeKeys(out, keys);
    }
    print(file.isEmpty() ? out : out.name("file").text(file));
}

void Events::rejoined(const Patch& patch) {
    JsonWriter out = begin("rejoined");
    print(out.name("keys").list(patch, [&](const Change& change) { writeKey(out, change.key()); }));
}

void Events::sent(const QByteArray& id) {
    JsonWriter out = begin("sent", id);
    print(out);
}

void Events::role(std::optional<RoomRole> role) {
    JsonWriter out = begin("role");
    print(role ? out.name("role").utf8(diorama::nameOf(*role)) : out.name("role").null());
}

void Events::moved(const RoomAddress& room) {
    print(begin("moved").name("room").text(room.toString()));
}

void Events::presence(const PeerPresence& otherPeer) {
    JsonWriter out = begin("presence");
    writeOtherPeer(out, otherPeer);
    print(out);
}

void Events::gone(const PeerPresence& otherPeer) {
    JsonWriter out = beginAbout("gone", otherPeer);
    print(out);
}

void Events::boardChanged(const QString& key, const QByteArray& value) {
    print(begin("boardChanged").name("key").text(key).name("value").raw(value));
}

void Events::nav(const PeerPresence& sender, const Nav& nav) {
    JsonWriter out = beginAbout("nav", sender);
    writeNav(out, nav);
    print(out);
}

void Events::command(const PeerPresence& sender, const Command& command) {
    JsonWriter out = beginAbout("cmd", sender);
    writeCommand(out, command);
    print(out);
}

void Events::board(const BoardValues& values, const QByteArray& id) {
    JsonWriter out = begin("board", id);
    print(out.name("entries").list(values.keys(), [&](const QString& key) {
        out.beginObject().name("key").text(key).name("value").raw(values[key]).endObject();
    }));
}

void Events::people(Session& session, const QByteArray& id) {
    JsonWriter out = begin("people", id);
    print(out.name("people").list(session.roomPresence().otherPeers(), [&](const PeerPresence& otherPeer) {
        writeOtherPeer(out.beginObject(), otherPeer);
        writeRole(out, session, otherPeer.key);
        out.endObject();
    }));
}

void Events::status(Session& session, qsizetype members, const QByteArray& id) {
    const SessionStatus& status = session.status();
    JsonWriter out = begin("status", id);
    out.name("members").count(members).name("nodes").count(session.model().scene.size());
    out.name("digest").id(session.model().scene.digest()).name("link").utf8(nameOf(status.link));
    out.name("joining").boolean(status.isJoining).name("checkedEqual").boolean(status.isCheckedEqual);
    out.name("peer").id(session.peer()).name("watching").boolean(status.isWatching);
    out.name("watchers")
        .count(std::ranges::count(session.roomPresence().otherPeers(), true, &PeerPresence::isWatcher));
    writeRole(out, session, session.keys()->publicKey());
    writeRules(out, session);
    out.name("ignoredMessages").count(status.ignoredMessages).name("waitingFor").beginList();
    for (const MemberStatus& member : status.members) {
        if (member.isAwaited) {
            out.text(member.person.name);
        }
    }
    out.endList();
    print(status.diskProblem.isEmpty() ? out : out.name("diskProblem").text(status.diskProblem));
}

void Events::scene(const Scene& scene, const QByteArray& id) {
    JsonWriter out = begin("scene", id);
    const QList<Key> resources = withDescendants(scene, scene.resources());
    const QSet<Key> lookup(resources.begin(), resources.end());
    out.name("nodes").list(scene.nodes(), [&](const NodeRef& node) {
        // A terrain's chunks have nothing to say but triangles.
        if (!lookup.contains(node->key) && !(isGenerated(node->key) && node->kind == Kind::Terrain)) {
            writeShownNode(out, scene, *node);
        }
    });
    print(out.name("resources").list(resources, [&](Key key) {
        writeShownNode(out, scene, *scene.find(key));
    }));
}

void Events::problems(const ProblemList& list, const QByteArray& id) {
    JsonWriter out = begin("problems", id);
    out.name("problems").beginList();
    for (qsizetype row = 0; row < list.size(); ++row) {
        const Problem& problem = list.at(row);
        const Node& object = list.objectOf(problem);
        out.beginObject().name("cause").utf8(nameOf(problem.cause));
        writeKey(out.name("key"), object.key);
        out.name("name").text(displayName(object)).name("text").text(list.textOf(problem));
        if (problem.cause == Problem::Cause::Double) {
            out.name("keys").list(problem.objects, [&](Key key) { writeKey(out, key); });
        }
        out.endObject();
    }
    print(out.endList());
}

void Events::history(const History& history, const QByteArray& id) {
    JsonWriter out = begin("history", id);
    writeStep(out.name("current"), history.current());
    print(out.name("steps").list(history.entries(), [&](const History::Entry& entry) {
        writeStep(out.beginObject().name("step"), entry.step->id);
        writeStep(out.name("parent"), entry.parent);
        if (entry.step->label.verb == Verb::Merge) {
            writeStep(out.name("otherParent"), entry.otherParent);
        }
        if (entry.undoneBy) {
            out.name("undoneBy").text(*entry.undoneBy);
        }
        out.name("by").text(entry.step->author.name).name("label").text(entry.step->label.text());
        if (entry.step->time != WallTime()) {
            out.name("time").text(isoTime(qint64(entry.step->time)));
        }
        if (!entry.checkpoint.isEmpty()) {
            out.name("checkpoint").text(entry.checkpoint);
        }
        out.endObject();
    }));
}

void Events::save(const Result<>& saved, const QByteArray& id) {
    JsonWriter out = begin("save", id);
    out.name("ok").boolean(saved.has_value());
    print(saved ? out : out.name("reason").text(saved.error()));
}

JsonWriter Events::begin(QByteArrayView event, const QByteArray& id) {
    JsonWriter out;
    out.beginObject().name("event").utf8(event);
    if (!id.isEmpty()) {
        out.name("id").raw(id);
    }
    return out;
}

JsonWriter Events::beginAbout(QByteArrayView event, const PeerPresence& otherPeer) {
    JsonWriter out = begin(event);
    out.name("peer").id(otherPeer.peer).name("by").text(otherPeer.person.name);
    return out;
}

void Events::print(JsonWriter& out) {
    // A burst of events is one write.
    if (m_unflushed.isEmpty()) {
        QMetaObject::invokeMethod(this, &Events::flush, Qt::QueuedConnection);
    }
    m_unflushed.append(out.endObject().bytes()).append('\n');
}

void Events::flush() {
    writeStandardOutput(std::exchange(m_unflushed, {}));
}

} // namespace diorama
