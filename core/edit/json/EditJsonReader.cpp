#include "core/base/Text.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/OfferBytes.h"
#include "core/edit/json/EditJson.h"

#include <map>

namespace diorama {
namespace {

NodeRef readSharedNode(const Json& json) {
    return share(readNode(json, Rotations::Exact));
}

Placement readPlacement(const Json& object, Rotations rotations, std::string_view alsoNamed = "key") {
    const std::array<std::string_view, 5> known{"key", "position", "rotation", "scale", alsoNamed};
    for (qsizetype index = 0; index < object.memberCount(); ++index) {
        if (const Json member = object.member(index);
            std::ranges::find(known, member.name()) == known.end()) {
            member.fail(Text::tr("a placement has no \"%1\"").arg(toQString(member.name()).left(80)));
        }
    }
    Placement placement{readKey(object["key"])};
    const auto readIfNamed = [&]<typename T>(Field field, std::optional<T>& value) {
        if (const auto member = object.find(infoOf(field).name)) {
            value = std::get<T>(readValue(*member, field, rotations));
        }
    };
    readIfNamed(Field::Position, placement.position);
    readIfNamed(Field::Rotation, placement.rotation);
    readIfNamed(Field::Scale, placement.scale);
    return placement;
}

Verb readVerb(const Json& json) {
    return verbNamed(json.toView()).value_or(Verb::Change);
}

Edit readReparent(const Json& object) {
    const auto readMove = [](const Json& move) {
        const Placement placement = readPlacement(move, Rotations::Exact, "order");
        return Reparent::Move{placement.key, move["order"].toNumber(),
                              placement.position ? std::optional(placement.appliedTo({})) : std::nullopt};
    };
    return Reparent{std::get<Key>(readValue(object["parent"], Field::Parent, Rotations::Exact)),
                    object["moves"].toList(readMove)};
}

Edit readOpen(const Json& object) {
    Open open{{}, object["file"].toString(), object["onlyIfEmpty"].toBool()};
    for (const NodeRef& node : object["nodes"].toList(readSharedNode)) {
        open.scene.put(node);
    }
    return open;
}

template <typename T>
T readPacked(const Json& base64, Result<T> (*unpack)(QByteArrayView)) {
    Result<T> unpacked = unpack(QByteArray::fromBase64(base64.toBytes()));
    if (!unpacked) {
        base64.fail(unpacked.error());
    }
    return std::move(*unpacked);
}

Edit readAmend(const Json& object) {
    const auto readChange = [](const Json& pair) {
        const auto side = [&](qsizetype index) {
            return pair.at(index).isNull() ? nullptr : readSharedNode(pair.at(index));
        };
        Change change{side(0), side(1)};
        if (change.before && change.after ? change.before->key != change.after->key
                                          : change.before == change.after) {
            pair.fail(Text::tr("the data is damaged"));
        }
        return change;
    };
    const auto conflicts = object.find("conflicts");
    return Amend{object["changes"].toList(readChange), readVerb(object["verb"]),
                 conflicts ? readPacked(*conflicts, conflictsFromBytes) : QList<Conflict>()};
}

Edit readMerge(const Json& object) {
    if (const auto whole = object.find("whole")) {
        return Merge{.whole = std::make_shared<const Model>(readPacked(*whole, fromSnapshot))};
    }
    return Merge{.offer = std::make_shared<const Offer>(readPacked(object["offer"], offerFromBytes))};
}

Edit readSettle(const Json& object) {
    return Settle{object["conflicts"].toList(std::mem_fn(&Json::toId<ConflictId>)),
                  object["usesMine"].toBool()};
}

template <typename StepEdit>
Edit readStepEdit(const Json& object) {
    return StepEdit{readStep(object["step"])};
}

Edit readEdit(const Json& object) {
    static const std::map<std::string_view, Edit (*)(const Json&)> readers{
        {Add::name, [](const Json& json) -> Edit { return Add{json["nodes"].toList(readSharedNode)}; }},
        {Duplicate::name,
         [](const Json& json) -> Edit { return Duplicate{json["nodes"].toList(readSharedNode)}; }},
        {Delete::name, [](const Json& json) -> Edit { return Delete{json["keys"].toList(readKey)}; }},
        {Place::name, [](const Json& json) -> Edit { return readPlace(json, Rotations::Exact); }},
        {Set::name, [](const Json& json) -> Edit { return readSet(json, Rotations::Exact); }},
        {Reparent::name, readReparent},
        {Batch::name,
         [](const Json& json) -> Edit {
             const auto verb = json.find("verb");
             return Batch{json["edits"].toList(readEdit),
                          verb ? std::optional(readVerb(*verb)) : std::nullopt};
         }},
        {Open::name, readOpen},
        {Amend::name, readAmend},
        {Revert::name, readStepEdit<Revert>},
        {Reapply::name, readStepEdit<Reapply>},
        {Settle::name, readSettle},
        {Undo::name, readStepEdit<Undo>},
        {Redo::name, readStepEdit<Redo>},
        {Jump::name, readStepEdit<Jump>},
        {Checkpoint::name,
         [](const Json& json) -> Edit {
             return Checkpoint{readStep(json["step"]), json["title"].toString()};
         }},
        {Merge::name, readMerge},
    };
    const Json name = object["edit"];
    const auto reader = readers.find(name.toView());
    if (reader == readers.end()) {
        name.fail(Text::tr("there is no Edit \"%1\"").arg(name.toString().left(80)));
    }
    return reader->second(object);
}

} // namespace

Result<Submission> submissionFromJson(QByteArrayView json) {
    Submission submission;
    const auto error = readJson(json, [&](const Json& object) {
        submission = {{object["peer"].toId<PeerId>(), quint64(object["number"].toCount())},
                      {object["person"].toId<PersonId>(), object["by"].toString().left(maxPersonNameLength)},
                      readEdit(object)};
        if (const auto premise = object.find("premise")) {
            submission.premise = premise->toId<Digest>();
        }
        if (const auto follows = object.find("follows")) {
            submission.follows = quint64(follows->toCount());
        }
    });
    if (error) {
        return failure(error->reason);
    }
    return submission;
}

Place readPlace(const Json& object, Rotations rotations) {
    return {object["placements"].toList(
        [&](const Json& placement) { return readPlacement(placement, rotations); })};
}

Set readSet(const Json& object, Rotations rotations) {
    const Field field = readField(object["field"]);
    const QList<Key> keys = object["keys"].toList(readKey);
    const auto entry = object.find("entry");
    if (!entry) {
        return {keys, field, readValue(object["value"], field, rotations)};
    }
    if (field != Field::Properties) {
        entry->fail(Text::tr("only \"properties\" has entries"));
    }
    const QString name = entry->toString();
    const auto value = object.find("value");
    const Result<Properties> given =
        value ? Properties::fromJson('{' + entry->toJson() + ':' + value->toJson() + '}') : Properties();
    if (!given) {
        entry->fail(given.error());
    }
    return {keys, field, *given, name};
}

StepId readStep(const Json& json) {
    if (json.isNull()) {
        return {};
    }
    const auto step = json.isString() ? EditId::parse(json.toString()) : std::nullopt;
    if (!step) {
        json.needs(Text::tr("a step as the history names it, or null for the start"));
    }
    return *step;
}

} // namespace diorama
