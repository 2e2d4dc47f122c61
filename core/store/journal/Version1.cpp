#include "core/store/journal/Version1.h"

#include "core/base/Compression.h"
#include "core/base/Json.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/ModelReader.h"
#include "core/edit/json/EditJson.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"
#include "core/scene/SourcePath.h"
#include "core/store/SourcePaths.h"

namespace diorama {
namespace {

constexpr qsizetype noLimit = qsizetype{1} << 60;

class Version1Reader {
public:
    explicit Version1Reader(ByteReader& in) : m_in(in) {}

    Model read() {
        Model model{.history = History({}, {noLimit, noLimit, noLimit})};
        model.seen = ModelReader(m_in).seen();
        const qsizetype nodes = m_in.size();
        ByteReader::require(nodes <= maxNodes);
        for (qsizetype index = 0; index < nodes; ++index) {
            NodeRef node = readShared();
            ByteReader::require(node != nullptr);
            model.stamps.insert(node->key, readStamps());
            model.scene.put(std::move(node));
        }
        ByteReader::require(model.scene.size() == nodes && check(model.scene).has_value());
        readHistory(model.history, model.seen);
        return model;
    }

private:
    NodeRef readShared() {
        constexpr quint64 firstNumberTag = 2;
        const quint64 tag = m_in.count();
        if (tag != WholeNode) {
            ByteReader::require(tag < firstNumberTag + m_nodes.size());
            return tag == NoNode ? nullptr : m_nodes[tag - firstNumberTag];
        }
        Node node = readNode(m_in);
        // Every version of a node was stored whole. In memory they share what they have in common.
        NodeRef& latest = m_latestVersions[node.key];
        if (latest && latest->others == node.others) {
            node.others = latest->others;
        }
        latest = share(std::move(node));
        return m_nodes.emplace_back(latest);
    }

    NodeStamps readStamps() {
        NodeStamps stamps{readEditId(m_in), {}};
        for (qsizetype left = m_in.size(); left > 0; --left) {
            const Field field = m_in.choice(lastField);
            stamps.set({field, {}}, readEditId(m_in));
        }
        return stamps;
    }

    void readHistory(History& history, const Seen& seen) {
        for (qsizetype steps = m_in.size(); steps > 0; --steps) {
            Step step = readStepHeading(m_in);
            ByteReader::require(seen.has(step.id) && !history.find(step.id));
            for (qsizetype left = m_in.size(); left > 0; --left) {
                const auto& [before, after] = step.patch.emplace_back(Change{readShared(), readShared()});
                ByteReader::require(before && after ? before->key == after->key : before || after);
            }
            History::Entry entry{.step = std::make_shared<const Step>(std::move(step)),
                                 .parent = readEditId(m_in),
                                 .redo = readEditId(m_in),
                                 .checkpoint = m_in.text()};
            ByteReader::require(history.contains(entry.parent));
            history.append(std::move(entry));
        }
        const StepId current = readEditId(m_in);
        ByteReader::require(history.contains(current));
        history.restorePosition({current, current, readEditId(m_in)});
    }

    ByteReader& m_in;
    std::vector<NodeRef> m_nodes;
    QHash<Key, NodeRef> m_latestVersions;
};

class Migration {
public:
    Model run(const Model& old) {
        Model model{.stamps = old.stamps, .seen = old.seen, .isProvisional = old.isBlank()};
        for (const NodeRef& node : old.scene.nodes()) {
            model.scene.put(cleaned(node));
        }
        const Patch toStart = cleaned(old.history.patchBetween(old.history.current(), {}));
        model.history = History(digestAfter(model.scene.digest(), toStart));
        for (History::Entry entry : old.history.entries()) {
            Step step = *entry.step;
            step.patch = cleaned(step.patch);
            step.bytes = bytesOf(step.patch);
            step.sceneBefore = model.history.sceneAt(entry.parent);
            step.sceneAfter = digestAfter(step.sceneBefore, step.patch);
            if (entry.namings.isEmpty() && !entry.checkpoint.isEmpty()) {
                entry.setNamings({{entry.checkpoint, {}}});
            }
            entry.undoneBy.reset();
            entry.step = std::make_shared<const Step>(std::move(step));
            model.history.append(std::move(entry));
        }
        model.history.restorePosition(old.history.position());
        if (!model.isBlank()) {
            model.addRevision({}, {}, {}, summaryOfSeen(model.seen));
        }
        return model;
    }

private:
    /// A scene's digest is the sum of its nodes'.
    static Digest digestAfter(Digest before, const Patch& patch) {
        auto sum = quint64(before);
        for (const auto& [old, fresh] : patch) {
            sum +=
                (fresh ? quint64(summaryOf(*fresh).digest) : 0) - (old ? quint64(summaryOf(*old).digest) : 0);
        }
        return Digest{sum};
    }

    /// Tells apart two Models that have come to one scene by different ways.
    static RevisionId summaryOfSeen(const Seen& seen) {
        ModelWriter writer;
        writer.seen(seen);
        return RevisionId{quint64(digestOf(writer.out.view()))};
    }

    NodeRef cleaned(const NodeRef& node) {
        if (!node || node->get<QString>(Field::Source).isEmpty()) {
            return node;
        }
        NodeRef& clean = m_cleaned[node.get()];
        if (!clean) {
            rememberPrivatePath(*node);
            clean = share(withoutPrivatePath(*node));
        }
        return clean;
    }

    Patch cleaned(Patch patch) {
        for (auto& [before, after] : patch) {
            before = cleaned(before);
            after = cleaned(after);
        }
        return patch;
    }

    QHash<const Node*, NodeRef> m_cleaned;
};

} // namespace

Result<Model> snapshotFromVersion1(QByteArrayView snapshot) {
    Model model;
    const auto read = [&](const QByteArray& bytes) {
        return readBytes(bytes, [&](ByteReader& in) { model = Version1Reader(in).read(); });
    };
    return decompress(snapshot, maxSnapshotBytes).and_then(read).map([&] { return model; });
}

Result<Submission> waitingFromVersion1(QByteArrayView json) {
    // The one Edit that is spelled differently: a scene that was being shared, with its history.
    std::optional<Result<Submission>> sharing;
    readJson(json, [&](const Json& object) {
        if (const auto whole = object.find("whole")) {
            const EditId id{object["peer"].toId<PeerId>(), quint64(object["number"].toCount())};
            sharing =
                snapshotFromVersion1(QByteArray::fromBase64(whole->toBytes())).map([&](const Model& model) {
                    return Submission{id, {}, Merge{.whole = std::make_shared<const Model>(model)}};
                });
        }
    });
    return sharing ? *sharing : submissionFromJson(json);
}

Model migratedFromVersion1(const Model& model) {
    return Migration().run(model);
}

} // namespace diorama
