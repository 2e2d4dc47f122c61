#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/OfferBytes.h"
#include "core/edit/json/EditJson.h"

namespace diorama {
namespace {

/// Writes an Edit's members into the object that is open.
class EditWriter {
public:
    explicit EditWriter(JsonWriter& out) : m_out(out) {}

    void write(const Edit& edit) {
        m_out.name("edit").utf8(edit.name());
        std::visit(*this, edit.variant());
    }

    void operator()(const Add& edit) { writeNodes(edit.nodes); }
    void operator()(const Duplicate& edit) { writeNodes(edit.copies); }
    void operator()(const Delete& edit) { writeKeys(edit.keys); }

    void operator()(const Place& edit) {
        m_out.name("placements").list(edit.placements, [&](const Placement& placement) {
            writePlacement(placement);
            m_out.endObject();
        });
    }

    void operator()(const Set& edit) {
        writeKeys(edit.keys);
        m_out.name("field").utf8(infoOf(edit.field).name);
        const auto* map = edit.entry ? std::get_if<Properties>(&edit.value) : nullptr;
        if (edit.entry) {
            m_out.name("entry").text(*edit.entry);
        }
        if (!map) {
            writeValue(m_out.name("value"), edit.value);
        } else if (const std::optional<QByteArray> json = map->jsonOf(*edit.entry)) {
            m_out.name("value").raw(*json);
        }
    }

    void operator()(const Reparent& edit) {
        writeKey(m_out.name("parent"), edit.parent);
        m_out.name("moves").list(edit.moves, [&](const Reparent::Move& move) {
            const std::optional<Transform>& to = move.transform;
            writePlacement(to ? Placement{move.key, to->position, to->rotation, to->scale}
                              : Placement{move.key});
            m_out.name("order").number(move.order).endObject();
        });
    }

    void operator()(const Batch& edit) {
        if (edit.verb) {
            m_out.name("verb").utf8(nameOf(*edit.verb));
        }
        m_out.name("edits").list(edit.edits, [&](const Edit& part) {
            m_out.beginObject();
            write(part);
            m_out.endObject();
        });
    }

    void operator()(const Open& edit) {
        m_out.name("file").text(edit.fileName).name("onlyIfEmpty").boolean(edit.onlyIfEmpty);
        writeNodes(edit.scene.nodes());
    }

    void operator()(const Amend& edit) {
        m_out.name("verb").utf8(nameOf(edit.verb));
        m_out.name("changes").list(edit.patch, [&](const Change& change) {
            m_out.list(std::array{change.before, change.after},
                       [&](const NodeRef& node) { writeShared(node); });
        });
        if (!edit.conflicts.isEmpty()) {
            m_out.name("conflicts").utf8(conflictsToBytes(edit.conflicts).toBase64());
        }
    }

    void operator()(const Settle& edit) {
        m_out.name("usesMine").boolean(edit.usesMine);
        m_out.name("conflicts").list(edit.conflicts, [&](ConflictId id) { m_out.id(id); });
    }

    void operator()(const Checkpoint& edit) {
        writeStep(m_out.name("step"), edit.step);
        m_out.name("title").text(edit.title);
    }

    void operator()(const Merge& edit) {
        // What is too large to be read again goes out as nothing, which every member refuses.
        const Result<QByteArray> bytes = edit.whole ? toSnapshot(*edit.whole) : offerToBytes(*edit.offer);
        m_out.name(edit.whole ? "whole" : "offer").utf8(bytes.value_or(QByteArray()).toBase64());
    }

    /// Revert, Reapply, Undo, Redo and Jump.
    void operator()(const auto& edit) { writeStep(m_out.name("step"), edit.step); }

private:
    void writeShared(const NodeRef& node) {
        if (node) {
            writeNode(m_out, *node, Defaults::Omit);
        } else {
            m_out.null();
        }
    }

    void writeNodes(const auto& nodes) {
        m_out.name("nodes").list(nodes, [&](const NodeRef& node) { writeShared(node); });
    }

    void writeKeys(const QList<Key>& keys) {
        m_out.name("keys").list(keys, [&](Key key) { writeKey(m_out, key); });
    }

    /// Leaves the object open.
    void writePlacement(const Placement& placement) {
        writeKey(m_out.beginObject().name("key"), placement.key);
        const auto writeIfNamed = [&](std::string_view name, const auto& value) {
            if (value) {
                writeValue(m_out.name(name), *value);
            }
        };
        writeIfNamed("position", placement.position);
        writeIfNamed("rotation", placement.rotation);
        writeIfNamed("scale", placement.scale);
    }

    JsonWriter& m_out;
};

} // namespace

QByteArray toJson(const Submission& submission) {
    JsonWriter out;
    out.beginObject().name("peer").id(submission.id.peer).name("number").count(qint64(submission.id.number));
    out.name("person").id(submission.author.id).name("by").text(submission.author.name);
    if (submission.premise != Digest()) {
        out.name("premise").id(submission.premise);
    }
    if (submission.follows != 0) {
        out.name("follows").count(qint64(submission.follows));
    }
    EditWriter(out).write(submission.edit);
    return out.endObject().bytes();
}

void writeStep(JsonWriter& out, StepId step) {
    step.isNull() ? out.null() : out.text(step.toString());
}

} // namespace diorama
