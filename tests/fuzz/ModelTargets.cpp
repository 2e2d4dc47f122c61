#include "app/cli/peer/Script.h"
#include "core/assets/MeshAssembly.h"
#include "core/assets/PictureBlob.h"
#include "core/base/Bytes.h"
#include "core/base/Compression.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/json/EditJson.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/scene/Hierarchy.h"
#include "core/store/SceneFile.h"
#include "core/store/journal/Records.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/SoloModel.h"

namespace diorama::test {
namespace {

void insist(bool isTrue, const char* what) {
    if (!isTrue) {
        qFatal("It is not true that %s.", what);
    }
}

/// A small Model with a history, and Edits that fit it.
struct Sample {
    Sample() {
        RandomEdits random(1);
        quint64 number = 0;
        const auto submission = [&](const Edit& edit) { return Submission{{PeerId{7}, ++number}, {}, edit}; };
        model = Model::startingFrom(random.scene(4));
        while (model.history.size() < 6) {
            update(model, submission(random.plausible(model)));
        }
        Model later = model;
        while (edits.size() < 80) {
            edits.append(submission(random.plausible(model)));
            // A stale Edit has none.
            if (const auto record = journalRecord(update(later, edits.last()), later)) {
                records.append(*record);
            }
            if (edits.size() == 8) {
                edits.append(submission(offerMerge(later, model).value()));
            }
        }
    }

    Model model;
    QList<Submission> edits;
    QByteArrayList records;
};

const Sample& sample() {
    static const Sample made;
    return made;
}

/// Whatever has been accepted must be safe to pass on, save and undo.
bool isUsable(Model model) {
    insist(check(model.scene).has_value(), "the scene is sound");
    insist(toSnapshot(model).and_then(fromSnapshot).map(&Model::digest) == model.digest(),
           "a newcomer gets the same");
    for (const History::Entry& entry : model.history.entries()) {
        entry.step->label.text();
    }
    update(model, {{PeerId{8}, 1}, {}, Revert{model.history.current()}});
    update(model, {{PeerId{8}, 2}, {}, Jump{}});
    insist(check(model.scene).has_value(), "the scene stays sound");
    return true;
}

QByteArrayList editSeeds() {
    QByteArrayList seeds;
    for (const Submission& submission : sample().edits) {
        seeds.append(toJson(submission));
    }
    return seeds;
}

bool runEdit(const QByteArray& bytes) {
    const Result<Submission> submission = submissionFromJson(bytes);
    if (!submission) {
        return false;
    }
    Model model = sample().model;
    update(model, {{PeerId{9}, 1}, {}, Resolve::usingMine(update(model, *submission).conflicts)});
    return isUsable(model);
}

// The fuzzer works on the unpacked bytes, since it would never get through zstd.
QByteArrayList snapshotSeeds() {
    return {*decompress(*toSnapshot(sample().model)), *decompress(*toSnapshot({}))};
}

bool runSnapshot(const QByteArray& bytes) {
    decompress(bytes);
    return fromSnapshot(compress(bytes)).map(isUsable).has_value();
}

// For the same reason each record has only a length of one byte here, and is given its checksum.
constexpr qsizetype frameBytes = 12;

QByteArrayList journalSeeds() {
    QByteArray seed;
    for (const QByteArray& record : sample().records.first(8)) {
        if (const qsizetype size = record.size() - frameBytes; size < 256) {
            seed += char(size) + record.sliced(frameBytes);
        } else {
            break;
        }
    }
    const QByteArray waiting = journalRecord(Submission{{PeerId{6}, 1}, {}, Jump{}}).sliced(frameBytes);
    return {seed, char(waiting.size()) + waiting};
}

bool runJournal(const QByteArray& bytes) {
    replayJournal(bytes);
    static const QByteArray start = *journalStart(sample().model);
    QByteArray journal = start;
    for (qsizetype place = 0; place < bytes.size(); place += 1 + quint8(bytes[place])) {
        const QByteArray body = bytes.mid(place + 1, quint8(bytes[place]));
        ByteWriter length;
        length.fixed(quint32(body.size()));
        const QByteArray checked = length.view().toByteArray() + body;
        ByteWriter checksum;
        checksum.id(digestOf(checked));
        journal.append(checksum.view()).append(checked);
    }
    const JournalContents contents = replayJournal(journal);
    return isUsable(contents.model) && contents.state == JournalContents::State::Whole;
}

QByteArrayList sceneSeeds() {
    return {sceneToJson(sample().model.scene), R"({"format": "diorama", "version": 1, "nodes": [
        {"key": 1, "kind": "mesh", "color": null, "properties": {"loot": [1, 2.5, {"rare": true}]},
         "mesh": {"asset": null, "min": [0, 0, 0], "max": [1, 1, 1]}},
        {"key": 9007199254740991, "kind": "environment", "exposure": 1e-3}]})"};
}

bool runScene(const QByteArray& bytes) {
    const Result<Scene> scene = sceneFromJson(bytes, "town.diorama");
    if (scene) {
        const QByteArray saved = sceneToJson(*scene);
        insist(sceneFromJson(saved, "town.diorama").map(sceneToJson) == saved,
               "saving again gives the same bytes");
        isUsable(Model::startingFrom(*scene));
    }
    return scene.has_value();
}

QByteArrayList meshSeeds() {
    StoredMesh pane = storedShape(*meshOf(Kind::Plane));
    StoredPart& part = pane.parts.front();
    part.tangents.assign(part.positions.size(), {1, 0, 0, 1});
    part.material.transmission = 1;
    part.material.carried = *Properties::fromJson(R"({"KHR_materials_volume": {"thicknessTexture": 0}})");
    part.material.carriedTextures = {{.picture = AssetName::of("picture"), .pictureName = "Thickness"}};
    return {*meshToBlob(storedShape(*meshOf(Kind::Plane))), *meshToBlob(storedShape(*meshOf(Kind::Box))),
            *meshToBlob(pane)};
}

bool runMesh(const QByteArray& bytes) {
    picturesOfMeshBlob(bytes);
    return meshFromBlob(bytes).map(assemble).has_value();
}

// Only the headings of a PNG and a JPEG, which is all that is read.
QByteArrayList pictureSeeds() {
    return {QByteArray::fromHex("89504e470d0a1a0a 0000000d49484452 00000002000000020806000000 72b60d24"
                                "0000000149444154 00 28387de8 0000000049454e44ae426082"),
            QByteArray::fromHex("ffd8 ffe000040000 ffc0000b080002000201011100 ffda0008010100003f00 00 ffd9")};
}

bool runPicture(const QByteArray& bytes) {
    return sizeOfPicture(bytes).and_then(checkPictureSize).has_value();
}

QByteArrayList scriptSeeds() {
    return {
        R"({"edit": "add", "id": [1], "key": 1, "kind": "box", "name": "Wall-col", "rotation": [0, 1, 0, 1]}
        {"edit": "batch", "edits": [{"edit": "add", "key": 2, "kind": "camera"}, {"edit": "duplicate", "keys": [1]}]}
        {"edit": "place", "placements": [{"key": 1, "position": [2, 1, 0], "scale": [-1, 0, 1e9]}]}
        {"edit": "reparent", "keys": [2], "parent": 1, "before": null}
        {"edit": "set", "keys": [1], "field": "color", "value": "#cc8844"}
        {"edit": "set", "keys": [1], "field": "properties", "entry": "hp", "value": [5]}
        {"edit": "reapply", "step": "0000000000000001-3"}
        {"edit": "delete", "keys": [1]}
        {"edit": "undo"}
        {"edit": "redo"}
        {"edit": "jump", "step": "0000000000000001-2"}
        {"ask": "status"})",
        R"({"edit": "batch", "edits": [{"edit": "add", "key": 1, "kind": "box"}, {"edit": "add", "key": 2, "kind": "cone"}]}
        {"edit": "add", "key": 3, "kind": "plane", "position": [4, 2, 0], "scale": [3, 0, -1]}
        {"edit": "align", "keys": [1, 3], "axis": "y", "side": "centre"}
        {"edit": "distribute", "keys": [1, 2, 3], "axis": "x"}
        {"edit": "group", "keys": [1, 2], "key": 4, "name": "Pair"}
        {"edit": "turn", "keys": [4], "degrees": 30, "axis": "z", "ownOrigins": true}
        {"edit": "mirror", "keys": [1, 3], "axis": "x"}
        {"edit": "nudge", "keys": [2], "offset": [0, 0.1, 0]}
        {"edit": "drop", "keys": [4]}
        {"edit": "array", "keys": [4], "counts": [2, 1, 2], "spacing": [3, 0, 3]}
        {"edit": "ungroup", "keys": [4]}
        {"edit": "turn", "keys": [1, 2], "degrees": 90, "step": 0.5}
        {"edit": "clearRotation", "keys": [1]}
        {"edit": "rename", "keys": [1, 2], "name": "Post-col"}
        {"edit": "add", "kind": "terrain", "key": 30, "extent": [20, 20], "samples": 21, "relief": 3}
        {"edit": "add", "kind": "stroke", "parent": 30, "brush": "smooth", "radius": 4, "points": [[0, 0], [5, 1]]}
        {"edit": "scatter", "of": [2], "radius": 3, "points": [[4, 4]]}
        {"edit": "hideOthers", "keys": [1]}
        {"edit": "hide", "keys": [1]}
        {"edit": "showAll"})"};
}

bool runScript(const QByteArray& bytes) {
    // It would go and read whatever file the fuzzer names.
    if (bytes.contains("path") || bytes.contains("reload")) {
        return false;
    }
    SoloModel room;
    bool isAccepted = true;
    for (const QByteArray& text : bytes.split('\n')) {
        Evaluator evaluator(Definitions::Kept);
        const ScriptLine line = readScriptLine(text, room, evaluator, {});
        isAccepted = isAccepted && !std::holds_alternative<Rejection>(line.request);
        if (const auto* wanted = std::get_if<ScriptEdit>(&line.request)) {
            room.submit(wanted->edit);
        }
    }
    room.settle();
    return isUsable(room.model()) && isAccepted;
}

} // namespace

std::vector<FuzzTarget> fuzzTargets() {
    return {{"wire", wireSeeds, runWire},
            {"edit", editSeeds, runEdit},
            {"snapshot", snapshotSeeds, runSnapshot},
            {"journal", journalSeeds, runJournal},
            {"scene", sceneSeeds, runScene},
            {"mesh", meshSeeds, runMesh},
            {"picture", pictureSeeds, runPicture},
            {"script", scriptSeeds, runScript},
            {"mdns", mdnsSeeds, runMdns},
            {"request", requestSeeds, runRequest},
            {"answer", answerSeeds, runAnswer}};
}

} // namespace diorama::test
