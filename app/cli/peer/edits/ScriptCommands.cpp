#include "app/cli/peer/edits/ScriptCommands.h"

#include "app/cli/peer/edits/FileCommands.h"
#include "core/authoring/Arranging.h"
#include "core/authoring/Array.h"
#include "core/authoring/Clone.h"
#include "core/authoring/Flags.h"
#include "core/authoring/Grouping.h"
#include "core/authoring/Moving.h"
#include "core/authoring/Reparenting.h"
#include "core/base/Text.h"
#include "core/edit/json/JsonParts.h"

#include <map>

namespace diorama {
namespace {

/// Its place in the list.
int readChoice(const Json& json, const QStringList& choices) {
    const qsizetype index = json.isString() ? choices.indexOf(json.toString()) : -1;
    if (index < 0) {
        json.needs(Text::tr("one of these: %1").arg(choices.join(", ")));
    }
    return int(index);
}

int readAxis(const Json& json) {
    return readChoice(json, {"x", "y", "z"});
}

/// Not rounded to floats, so that 0.1 means what it does in a window.
glm::dvec3 readDistances(const Json& json) {
    constexpr double farthest = 1e9;
    const QList<double> numbers = json.isList() ? json.toList(std::mem_fn(&Json::toNumber)) : QList<double>();
    if (numbers.size() != 3 ||
        std::ranges::any_of(numbers, [](double each) { return std::abs(each) > farthest; })) {
        json.needs(diorama::Text::tr("three numbers from -%L1 to %L1").arg(qint64(farthest)));
    }
    return {numbers[0], numbers[1], numbers[2]};
}

glm::ivec3 readCounts(const Json& json) {
    const QList<double> numbers = json.isList() ? json.toList(std::mem_fn(&Json::toNumber)) : QList<double>();
    if (numbers.size() != 3 ||
        std::ranges::any_of(numbers, [](double each) { return each < 1 || each != std::floor(each); })) {
        json.needs(diorama::Text::tr("three whole numbers, each 1 or more"));
    }
    // Any count this high is refused, and it still fits an int.
    return glm::min(glm::dvec3(numbers[0], numbers[1], numbers[2]), 2.0 * maxArrayNodes);
}

/// For an Edit that a script spells as the wire does.
template <typename Sent>
Edit readAsSent(EditReader& /*reader*/, const Json& line) {
    return Sent::read(line);
}

Edit readPlace(EditReader& /*reader*/, const Json& line) {
    return Place::read(line, Rotations::Normalize);
}

Edit readSet(EditReader& /*reader*/, const Json& line) {
    return Set::read(line, Rotations::Normalize);
}

Edit readUndo(EditReader& reader, const Json& /*line*/) {
    return undoing(reader.draft().history);
}

Edit readRedo(EditReader& reader, const Json& /*line*/) {
    return redoing(reader.draft().history);
}

Edit readBatch(EditReader& reader, const Json& line) {
    return reader.readBatch(line);
}

Edit readAdd(EditReader& reader, const Json& line) {
    Node node{.key = reader.newKey(line), .kind = readKind(line["kind"])};
    node.name = labelOf(node.kind);
    readFields(line, node, Rotations::Normalize, {"edit", "id", "key", "kind"});
    if (!line.find("order")) {
        node.order = orderAtEnd(reader.scene(), node.parent);
    }
    return Add{{share(std::move(node))}};
}

Edit readDuplicate(EditReader& reader, const Json& line) {
    CopyCount* count = reader.copyCount();
    const QList<Key> keys = count ? readKeys(line) : reader.presentKeys(line);
    if (const Result<> fits = count ? count->addCopiesOf(reader.scene(), keys) : Result<>(); !fits) {
        line.fail(fits.error());
    }
    return count ? Duplicate() : duplicating(reader.scene(), keys, reader.freshKeys());
}

Edit readReparent(EditReader& reader, const Json& line) {
    const auto readPresent = [&](std::string_view name) {
        const auto member = line.find(name);
        const Key key = member && !member->isNull() ? readKey(*member) : noKey;
        if (key != noKey && !reader.scene().contains(key)) {
            member->fail(Text::tr("there is no node %1").arg(quint64(key)));
        }
        return key;
    };
    return reader.accept(
        reparenting(reader.scene(), reader.presentKeys(line), readPresent("parent"), readPresent("before")));
}

Edit readGroup(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "key", "name"});
    NewGroup group{reader.newKey(line)};
    if (const auto name = line.find("name")) {
        group.name = std::get<QString>(readValue(*name, Field::Name, Rotations::Normalize));
    }
    return reader.accept(grouping(reader.scene(), reader.objects(line), group, reader.meshes()));
}

Edit readUngroup(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    const QList<Key> groups = groupsAmong(reader.scene(), reader.objects(line));
    if (groups.isEmpty()) {
        line["keys"].needs(Text::tr("a group"));
    }
    return reader.accept(ungrouping(reader.scene(), groups));
}

Edit readTurn(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "degrees", "axis", "ownOrigins"});
    const QList<Key> keys = reader.objects(line);
    const auto axis = line.find("axis");
    const auto ownOrigins = line.find("ownOrigins");
    const Motion turn{.turnAxis = unitAlong(axis ? readAxis(*axis) : 1),
                      .degrees = std::fmod(line["degrees"].toNumber(), 360)};
    const Pivot pivot = ownOrigins && ownOrigins->toBool() ? Pivot::OwnOrigins : Pivot::Centre;
    return placing(reader.scene(), keys, about(pivot, reader.scene(), keys, turn));
}

Edit readNudge(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "offset"});
    return placing(reader.scene(), reader.objects(line), {.offset = readDistances(line["offset"])});
}

Edit readDrop(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    return dropping(reader.scene(), reader.objects(line), reader.meshes(),
                    surfacesOf(reader.scene(), reader.meshes()));
}

Edit readAlign(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "axis", "side"});
    const auto side = Alignment(readChoice(line["side"], {"min", "centre", "max"}));
    return aligning(reader.scene(), reader.objects(line, 2), readAxis(line["axis"]), side, reader.meshes());
}

Edit readDistribute(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "axis"});
    return distributing(reader.scene(), reader.objects(line, 3), readAxis(line["axis"]), reader.meshes());
}

Edit readMirror(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "axis"});
    return reader.accept(
        mirroring(reader.scene(), reader.objects(line), readAxis(line["axis"]), reader.meshes()));
}

Edit readArray(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "counts", "spacing"});
    const ArraySpec spec{readCounts(line["counts"]), readDistances(line["spacing"])};
    return valueOrFail(line, arraying(reader.scene(), reader.objects(line), spec, reader.freshKeys()));
}

template <Field field, bool isOn>
Edit readFlag(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    return Set{reader.objects(line), field, isOn};
}

template <Field field, bool isOn>
Edit readFlagForAll(EditReader& reader, const Json& line) {
    allowOnly(line, {});
    return settingOnAll(reader.scene(), field, isOn);
}

} // namespace

ScriptCommand scriptCommandNamed(std::string_view name) {
    static const std::map<std::string_view, ScriptCommand> commands{
        {"add", readAdd},
        {"place", readPlace},
        {"set", readSet},
        {"duplicate", readDuplicate},
        {"reparent", readReparent},
        {"delete", readAsSent<Delete>},
        {"batch", readBatch},
        {"undo", readUndo},
        {"redo", readRedo},
        {"jump", readAsSent<Jump>},
        {"revert", readAsSent<Revert>},
        {"reapply", readAsSent<Reapply>},
        {"checkpoint", readAsSent<Checkpoint>},
        {"open", readOpen},
        {"import", readImport},
        // The Object menu.
        {"group", readGroup},
        {"ungroup", readUngroup},
        {"turn", readTurn},
        {"drop", readDrop},
        {"nudge", readNudge},
        {"align", readAlign},
        {"distribute", readDistribute},
        {"mirror", readMirror},
        {"array", readArray},
        {"texture", readTexture},
        {"replace", readReplace},
        {"reload", readReload},
        {"hide", readFlag<Field::Visible, false>},
        {"showAll", readFlagForAll<Field::Visible, true>},
        {"lock", readFlag<Field::Locked, true>},
        {"unlockAll", readFlagForAll<Field::Locked, false>},
    };
    const auto found = commands.find(name);
    return found == commands.end() ? nullptr : found->second;
}

} // namespace diorama
