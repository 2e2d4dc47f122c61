#include "core/edit/bytes/ModelBytes.h"

#include "core/base/Compression.h"
#include "core/base/Text.h"
#include "core/edit/bytes/ModelReader.h"
#include "core/edit/rules/RoomRules.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

Scene readScene(ModelReader& reader) {
    Scene scene;
    const qsizetype nodes = reader.in.size();
    ByteReader::require(nodes <= maxNodes);
    for (qsizetype index = 0; index < nodes; ++index) {
        NodeRef node = reader.node();
        ByteReader::require(node != nullptr);
        scene.put(std::move(node));
    }
    ByteReader::require(scene.size() == nodes && check(scene).has_value());
    return scene;
}

History readHistory(ModelReader& reader, const Seen& seen) {
    ByteReader& in = reader.in;
    const HistoryCap most;
    const auto start = in.id<Digest>();
    History history(start, {in.choice(most.steps), in.choice(most.changedNodes), in.choice(most.bytes),
                            in.choice(most.newestSteps)});
    for (qsizetype left = in.size(); left > 0; --left) {
        History::Entry entry = reader.entry();
        ByteReader::require(seen.has(entry.step->id) && !history.find(entry.step->id) &&
                            history.contains(entry.parent) && history.contains(entry.otherParent));
        history.append(std::move(entry));
    }
    history.restorePosition(reader.position());
    ByteReader::require(history.contains(history.current()) && history.contains(history.head()));
    return history;
}

} // namespace

Result<QByteArray> toSnapshot(const Model& model) {
    ModelWriter writer;
    const History& history = model.history;
    writer.seen(model.seen);
    writer.list(model.scene.nodes(), [&](const NodeRef& node) { writer.node(node); });
    writer.stamps(model.stamps);
    writer.out.id(history.sceneAt({}));
    const HistoryCap& cap = history.cap();
    for (qsizetype limit : {cap.steps, cap.changedNodes, cap.bytes, cap.newestSteps}) {
        writer.out.count(quint64(limit));
    }
    writer.list(history.entries(), [&](const History::Entry& entry) { writer.entry(entry); });
    writer.position(history.position());
    writer.list(model.lineage.revisions(), [&](const Revision& revision) { writer.revision(revision); });
    writer.openConflicts(model.conflicts);
    writer.out.count(model.isProvisional ? 1 : 0);
    if (model.rules) {
        model.rules->write(writer.out);
    }
    return packedIfReadable(writer.out.view());
}

Result<Model> fromSnapshot(QByteArrayView snapshot) {
    Model model;
    const auto read = [&](ByteReader& in) {
        ModelReader reader(in);
        model.seen = reader.seen();
        model.scene = readScene(reader);
        model.stamps = reader.stamps();
        model.history = readHistory(reader, model.seen);
        for (qsizetype left = in.size(); left > 0; --left) {
            model.lineage.append(reader.revision());
        }
        model.conflicts = reader.openConflicts();
        model.isProvisional = in.choice(true);
        model.rules = in.atEnd() ? nullptr : RoomRules::read(in);
    };
    return decompress(snapshot, maxSnapshotBytes)
        .and_then([&](const QByteArray& bytes) { return readBytes(bytes, read); })
        .map([&] { return model; });
}

Result<QByteArray> packedIfReadable(QByteArrayView bytes) {
    if (bytes.size() > maxSnapshotBytes) {
        return failure(
            Text::tr("the scene and its history take more than %L1 MiB").arg(maxSnapshotBytes >> 20));
    }
    return compress(bytes);
}

} // namespace diorama
