#include "app/cli/peer/edits/ScriptCommands.h"

#include "app/cli/peer/edits/FileCommands.h"
#include "app/cli/peer/edits/LandCommands.h"
#include "app/cli/peer/edits/MaterialCommands.h"
#include "app/cli/peer/edits/PrefabCommands.h"
#include "app/cli/peer/edits/TypeCommands.h"
#include "core/authoring/Arranging.h"
#include "core/authoring/Array.h"
#include "core/authoring/Clone.h"
#include "core/authoring/Flags.h"
#include "core/authoring/Grid.h"
#include "core/authoring/Grouping.h"
#include "core/authoring/Moving.h"
#include "core/authoring/OwnUndo.h"
#include "core/authoring/Renaming.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/Replying.h"
#include "core/authoring/blockout/Sides.h"
#include "core/base/Text.h"
#include "core/edit/WallClock.h"
#include "core/edit/json/JsonParts.h"
#include "core/edit/rules/RoomRules.h"

#include <QSet>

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

Edit readSet(EditReader& reader, const Json& line) {
    return checkedTypedSet(reader, line, Set::read(line, Rotations::Normalize));
}

bool undoesOnlyOwn(const EditReader& reader) {
    return reader.draft().rules && reader.draft().rules->isUndoOwnOnly();
}

Edit readUndo(EditReader& reader, const Json& /*line*/) {
    if (!undoesOnlyOwn(reader)) {
        return undoing(reader.draft().history);
    }
    const Step* own = ownStepToUndo(reader.draft(), reader.author());
    return own ? Edit(Revert{own->id}) : Undo();
}

Edit readRedo(EditReader& reader, const Json& /*line*/) {
    const Step* undone =
        undoesOnlyOwn(reader) ? ownUndoToRedo(reader.draft().history, reader.author()) : nullptr;
    return undone ? Edit(Revert{undone->id}) : redoing(reader.draft().history);
}

Edit readBatch(EditReader& reader, const Json& line) {
    return reader.readBatch(line);
}

Edit readAdd(EditReader& reader, const Json& line) {
    Node node{.key = reader.newKey(line), .kind = readKind(line["kind"])};
    node.name = labelOf(node.kind);
    readFields(line, node, Rotations::Normalize, {"edit", "id", "key", "kind"});
    if (!line.find("order") && !isResource(node.kind)) {
        const bool isUnderPart = node.parent != noKey && reader.stored().hasPrefabs();
        node.order = orderAtEnd(isUnderPart ? reader.scene() : reader.stored(), node.parent);
    }
    if (const Node* prefab = reader.stored().find(node.get<Key>(Field::Prefab));
        prefab && !line.find("name")) {
        node.name = prefab->name;
    }
    if (node.kind == Kind::Note) {
        node = signedNote(std::move(node), reader.author(), presentWallTime());
    }
    return Add{{share(checkedTypedNode(reader, line, std::move(node)))}};
}

Edit readReplyToNote(EditReader& reader, const Json& line) {
    allowOnly(line, {"key", "text"});
    const Node* note = reader.scene().find(readKey(line["key"]), Kind::Note);
    if (!note) {
        line["key"].needs(Text::tr("the key of a note"));
    }
    return valueOrFail(line, replying(*note, line["text"].toString(), reader.author(), presentWallTime()));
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
    if (const QList<Key> used = groupsUsedByGame(reader.scene(), groups); !used.isEmpty()) {
        reader.tell({"values", ungroupingWarning(used.size()), used});
    }
    return reader.accept(ungrouping(reader.scene(), groups));
}

Edit readTurn(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "degrees", "axis", "ownOrigins", "step"});
    const QList<Key> keys = reader.objects(line);
    const auto axis = line.find("axis");
    const auto ownOrigins = line.find("ownOrigins");
    const Motion turn{.turnAxis = unitAlong(axis ? readAxis(*axis) : 1),
                      .degrees = std::fmod(line["degrees"].toNumber(), 360)};
    const Pivot pivot = ownOrigins && ownOrigins->toBool() ? Pivot::OwnOrigins : Pivot::Centre;
    Motion motion = about(pivot, reader.scene(), keys, turn);
    if (const auto step = line.find("step")) {
        if (step->toNumber() < finestStep || step->toNumber() > longestStepInMetres) {
            step->needs(Text::tr("a number from %L1 to %L2").arg(finestStep).arg(longestStepInMetres));
        }
        motion = keptOnGrid(reader.scene(), keys, motion, step->toNumber());
    }
    return placing(reader.scene(), keys, motion);
}

template <Field field>
Edit readClear(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    return clearing(reader.objects(line), field);
}

Edit readRename(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "name"});
    return renaming(reader.scene(), reader.presentKeys(line),
                    std::get<QString>(readValue(line["name"], Field::Name, Rotations::Normalize)));
}

Edit readHideOthers(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    return hidingOthers(reader.scene(), reader.objects(line)).value_or(Batch());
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

Edit readMoveFace(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "face", "distance"});
    const int face = readChoice(line["face"], {"right", "left", "top", "bottom", "front", "back"});
    const double distance = line["distance"].toNumber();
    if (const double most = infoOf(Field::Size).maximum; std::abs(distance) > most) {
        line["distance"].needs(Text::tr("a number from -%L1 to %L1").arg(qint64(most)));
    }
    QList<ShapeSide> sides;
    QSet<Key> taken;
    for (Key key : reader.presentKeys(line)) {
        const ShapeSide side{key, face / 2, face % 2 == 0 ? 1 : -1};
        if (placeOf(reader.scene(), side) && !taken.contains(key)) {
            taken.insert(key);
            sides.append(side);
        }
    }
    if (sides.isEmpty()) {
        line["keys"].needs(Text::tr("a shape that has this face"));
    }
    return movingSides(reader.scene(), sides, distance);
}

template <Field field, bool isOn>
Edit readFlag(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    return Set{reader.objects(line), field, isOn};
}

template <Field field, bool isOn>
Edit readFlagForAll(EditReader& reader, const Json& line) {
    allowOnly(line, {});
    return settingOnAll(reader.scene(), field, isOn).value_or(Batch());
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
        {"moveFace", readMoveFace},
        {"rename", readRename},
        {"reply", readReplyToNote},
        {"insertPoint", readInsertPoint},
        {"repeat", readRepeat},
        {"scatter", readScatter},
        {"unscatter", readUnscatter},
        {"renameField", readRenameField},
        {"renameChoice", readRenameChoice},
        {"deleteType", readDeleteType},
        // The Object menu.
        {"group", readGroup},
        {"ungroup", readUngroup},
        {"turn", readTurn},
        {"drop", readDrop},
        {"settle", readSettle},
        {"clearPosition", readClear<Field::Position>},
        {"clearRotation", readClear<Field::Rotation>},
        {"clearScale", readClear<Field::Scale>},
        {"nudge", readNudge},
        {"align", readAlign},
        {"distribute", readDistribute},
        {"mirror", readMirror},
        {"array", readArray},
        {"texture", readTexture},
        {"heightPicture", readHeightPicture},
        {"replace", readReplace},
        {"reload", readReload},
        {"assignMaterial", readAssignMaterial},
        {"makeMaterial", readMakeMaterial},
        {"shareMaterial", readShareMaterial},
        {"importMaterials", readImportMaterials},
        {"duplicateMaterial", readDuplicateMaterial},
        {"replaceMaterial", readReplaceMaterial},
        {"deleteMaterial", readDeleteMaterial},
        {"makePrefab", readMakePrefab},
        {"unpack", readUnpack},
        {"makeUnique", readMakeUnique},
        {"replaceWith", readReplaceWith},
        {"linkCopies", readLinkCopies},
        {"revertOverrides", readRevertOverrides},
        {"applyOverrides", readApplyOverrides},
        {"saveToLibrary", readSaveToLibrary},
        {"updateFromLibrary", readUpdateFromLibrary},
        {"removeUnused", readRemoveUnused},
        {"hide", readFlag<Field::Visible, false>},
        {"hideOthers", readHideOthers},
        {"showAll", readFlagForAll<Field::Visible, true>},
        {"lock", readFlag<Field::Locked, true>},
        {"unlockAll", readFlagForAll<Field::Locked, false>},
    };
    const auto found = commands.find(name);
    return found == commands.end() ? nullptr : found->second;
}

} // namespace diorama
