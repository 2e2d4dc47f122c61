#include "core/edit/ModelBytes.h"

#include "core/base/Compression.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"

#include <QHash>

namespace diorama {
namespace {

// The scene and the history share most nodes. Each is written once, and after that by its number.
constexpr quint64 noNodeTag = 0;
constexpr quint64 newNodeTag = 1;
constexpr quint64 firstNumberTag = 2;

class SnapshotWriter {
public:
    QByteArray write(const Model& model) {
        m_tags.reserve(model.scene.size());
        const QList<EditId> seen = model.seen.latest();
        m_out.count(quint64(seen.size()));
        for (EditId id : seen) {
            writeEditId(m_out, id);
        }
        m_out.count(quint64(model.scene.size()));
        auto stamps = model.stamps.begin();
        for (const NodeRef& node : model.scene.nodes()) {
            writeShared(node);
            writeStamps(*stamps);
            ++stamps;
        }
        writeHistory(model.history);
        return compress(m_out.view());
    }

private:
    void writeShared(const NodeRef& node) {
        if (!node) {
            m_out.count(noNodeTag);
        } else if (quint64& tag = m_tags[node.get()]; tag != 0) {
            m_out.count(tag);
        } else {
            tag = firstNumberTag + quint64(m_tags.size()) - 1;
            m_out.count(newNodeTag);
            writeNode(m_out, *node);
        }
    }

    void writeStamps(const NodeStamps& stamps) {
        writeEditId(m_out, stamps.created);
        m_out.count(quint64(stamps.fields.size()));
        for (const auto& [field, edit] : stamps.fields) {
            m_out.count(quint64(field));
            writeEditId(m_out, edit);
        }
    }

    void writeHistory(const History& history) {
        m_out.count(quint64(history.size()));
        for (const History::Entry& entry : history.entries()) {
            writeStepHeading(m_out, *entry.step);
            m_out.count(quint64(entry.step->patch.size()));
            for (const auto& [before, after] : entry.step->patch) {
                writeShared(before);
                writeShared(after);
            }
            writeEditId(m_out, entry.parent);
            writeEditId(m_out, entry.redo);
            m_out.text(entry.checkpoint);
        }
        writeEditId(m_out, history.current());
        writeEditId(m_out, history.redoAtStart());
    }

    ByteWriter m_out;
    QHash<const Node*, quint64> m_tags;
};

class SnapshotReader {
public:
    SnapshotReader(ByteReader& in, Model& model) : m_in(in), m_model(model) {}

    void read() {
        for (qsizetype left = m_in.size(); left > 0; --left) {
            m_model.seen.add(readEditId(m_in));
        }
        const qsizetype nodes = m_in.size();
        ByteReader::require(nodes <= maxNodes);
        for (qsizetype index = 0; index < nodes; ++index) {
            NodeRef node = readShared();
            ByteReader::require(node != nullptr);
            m_model.stamps.insert(node->key, readStamps());
            m_model.scene.put(std::move(node));
        }
        ByteReader::require(m_model.scene.size() == nodes && check(m_model.scene).has_value());
        readHistory();
    }

private:
    NodeRef readShared() {
        const quint64 tag = m_in.count();
        if (tag == newNodeTag) {
            return m_nodes.emplace_back(share(readNode(m_in)));
        }
        ByteReader::require(tag < firstNumberTag + m_nodes.size());
        return tag == noNodeTag ? nullptr : m_nodes[tag - firstNumberTag];
    }

    NodeStamps readStamps() {
        NodeStamps stamps{readEditId(m_in), {}};
        for (qsizetype left = m_in.size(); left > 0; --left) {
            const Field field = m_in.choice(lastField);
            stamps.set(field, readEditId(m_in));
        }
        return stamps;
    }

    Patch readPatch() {
        const qsizetype size = m_in.size();
        ByteReader::require(size <= 2 * maxNodes);
        Patch patch(size);
        for (auto& [before, after] : patch) {
            before = readShared();
            after = readShared();
            ByteReader::require(before && after ? before->key == after->key : before || after);
        }
        return patch;
    }

    void readHistory() {
        History& history = m_model.history;
        const auto readKnownStep = [&] {
            const StepId id = readEditId(m_in);
            ByteReader::require(id.isNull() || history.find(id));
            return id;
        };
        const qsizetype steps = m_in.size();
        ByteReader::require(steps <= HistoryCap().steps);
        for (qsizetype index = 0; index < steps; ++index) {
            Step step = readStepHeading(m_in);
            ByteReader::require(!step.id.isNull() && m_model.seen.has(step.id) && !history.find(step.id));
            step.patch = readPatch();
            history.restoreEntry({std::make_shared<const Step>(std::move(step)), readKnownStep(),
                                  readEditId(m_in), m_in.text()});
        }
        const StepId current = readKnownStep();
        history.restorePosition(current, readEditId(m_in));
    }

    ByteReader& m_in;
    Model& m_model;
    std::vector<NodeRef> m_nodes;
};

} // namespace

QByteArray toSnapshot(const Model& model) {
    return SnapshotWriter().write(model);
}

Result<Model> fromSnapshot(QByteArrayView snapshot) {
    Model model;
    const auto read = [&](const QByteArray& bytes) {
        return readBytes(bytes, [&](ByteReader& in) { SnapshotReader(in, model).read(); });
    };
    return decompress(snapshot).and_then(read).map([&] { return model; });
}

void writeEditId(ByteWriter& out, EditId id) {
    out.count(id.number);
    if (!id.isNull()) {
        out.id(id.peer);
    }
}

EditId readEditId(ByteReader& in) {
    const quint64 number = in.count();
    return number == 0 ? EditId() : EditId{in.id<PeerId>(), number};
}

void writeStepHeading(ByteWriter& out, const Step& step) {
    writeEditId(out, step.id);
    out.id(step.author.id);
    out.text(step.author.name);
    out.count(quint64(step.label.verb));
    out.text(step.label.subject);
    out.count(quint64(step.label.kind));
    out.count(quint64(step.label.count));
    out.count(quint64(step.label.field));
    writeEditId(out, step.label.reverted);
}

Step readStepHeading(ByteReader& in) {
    // Braces evaluate from left to right.
    Step step{readEditId(in),
              {in.id<PersonId>(), in.text()},
              {in.choice(lastVerb), in.text(), in.choice(lastKind), in.choice(2 * maxNodes),
               in.choice(lastField), readEditId(in)},
              {}};
    ByteReader::require(step.author.name.size() <= maxPersonNameLength &&
                        step.label.subject.size() <= maxTextLength);
    return step;
}

} // namespace diorama
