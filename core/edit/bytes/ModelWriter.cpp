#include "core/edit/bytes/ModelWriter.h"

#include "core/scene/NodeBytes.h"

namespace diorama {

void writeEditId(ByteWriter& out, EditId id) {
    out.count(id.number);
    if (!id.isNull()) {
        out.id(id.peer);
    }
}

void writeStepHeading(ByteWriter& out, const Step& step) {
    writeEditId(out, step.id);
    out.id(step.author.id);
    out.text(step.author.name);
    out.count(quint64(step.time) << verbBits | quint64(step.label.verb));
    out.text(step.label.subject);
    out.count(quint64(step.label.kind));
    out.count(quint64(step.label.count));
    out.count(quint64(step.label.field));
    writeEditId(out, step.label.reverted);
}

void ModelWriter::node(const NodeRef& node, const Node* like) {
    if (!node) {
        out.count(NoNode);
        return;
    }
    if (const auto known = m_numbers.constFind(node.get()); known != m_numbers.constEnd()) {
        out.count(FirstNodeNumber + *known);
        return;
    }
    const Node*& latest = m_latestVersions[node->key];
    like = like ? like : latest;
    if (like && like->kind == node->kind) {
        out.count(NodeDelta);
        out.count(m_numbers.value(like));
        writeNodeDelta(out, *like, *node);
    } else {
        out.count(WholeNode);
        writeNode(out, *node);
    }
    latest = node.get();
    m_numbers.insert(node.get(), quint64(m_numbers.size()));
}

void ModelWriter::patch(const Patch& patch) {
    list(patch, [&](const Change& change) {
        node(change.before);
        node(change.after, change.before.get());
    });
}

void ModelWriter::seen(const Seen& seen) {
    list(seen.latest(), [&](EditId id) { writeEditId(out, id); });
}

void ModelWriter::stamps(const Stamps& stamps) {
    out.count(quint64(stamps.size()));
    quint64 lastKey = 0;
    for (auto one = stamps.begin(); one != stamps.end(); ++one) {
        out.count(quint64(one.key()) - std::exchange(lastKey, quint64(one.key())));
        writeEditId(out, one->created);
        list(one->values, [&](const ValueStamp& value) {
            out.count(quint64(value.address.field));
            optionalText(value.address.entry);
            writeEditId(out, value.edit);
        });
    }
}

void ModelWriter::optionalText(const std::optional<QString>& text) {
    out.count(text ? 1 : 0);
    if (text) {
        out.text(*text);
    }
}

void ModelWriter::entry(const History::Entry& entry) {
    const Step& step = *entry.step;
    writeStepHeading(out, step);
    patch(entry.bridge.patch);
    patch(step.patch);
    out.count(quint64(entry.bridge.bytes));
    out.count(quint64(step.bytes));
    out.id(step.sceneBefore);
    out.id(step.sceneAfter);
    for (EditId id : {entry.parent, entry.otherParent, entry.redo}) {
        writeEditId(out, id);
    }
    namings(entry.namings);
    optionalText(entry.undoneBy);
}

void ModelWriter::namings(const QList<Naming>& namings) {
    list(namings, [&](const Naming& naming) {
        out.text(naming.title);
        writeEditId(out, naming.edit);
    });
}

void ModelWriter::position(const History::Position& position) {
    for (StepId id : {position.current, position.head, position.redoAtStart}) {
        writeEditId(out, id);
    }
}

void ModelWriter::revision(const Revision& revision) {
    out.id(revision.parent);
    out.id(revision.otherParent);
    writeEditId(out, revision.edit);
    out.text(revision.author);
    writeEditId(out, revision.head);
    out.id(revision.scene);
}

void ModelWriter::conflict(const Conflict& conflict) {
    out.count(quint64(conflict.cause));
    node(conflict.theirs);
    node(conflict.mine);
    out.count(conflict.field ? quint64(*conflict.field) + 1 : 0);
    optionalText(conflict.entry);
    patch(conflict.below);
    out.id(conflict.id);
    out.text(conflict.otherAuthor);
    out.count(quint64(conflict.source));
}

void ModelWriter::openConflicts(const QList<OpenConflict>& conflicts) {
    list(conflicts, [&](const OpenConflict& open) {
        conflict(open.conflict);
        out.id(open.owner);
        writeEditId(out, open.cause);
        out.id(open.revision);
    });
}

} // namespace diorama
