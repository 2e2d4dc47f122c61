#include "core/store/journal/Records.h"

#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/ModelWriter.h"
#include "core/edit/json/EditJson.h"
#include "core/edit/rules/RoomRules.h"
#include "core/scene/NodeBytes.h"
#include "core/store/journal/RecordFrame.h"

namespace diorama {
namespace {

void writeStepRecord(ByteWriter& out, const Step& step) {
    writeStepHeading(out, step);
    out.count(quint64(step.patch.size()));
    for (const auto& [before, after] : step.patch) {
        if (!after) {
            out.count(NoNode);
            out.id(before->key);
        } else if (before && before->kind == after->kind) {
            out.count(NodeDelta);
            out.id(after->key);
            writeNodeDelta(out, *before, *after);
        } else {
            out.count(WholeNode);
            writeNode(out, *after);
        }
    }
}

QByteArray recordOfEffect(const Outcome& outcome, const History::Entry* target) {
    ByteWriter out;
    if (outcome.effect == Outcome::Effect::NewStep && target) {
        writeStepRecord(out, *target->step);
        return framed(RecordType::Step, out.view());
    }
    writeEditId(out, outcome.id);
    if (outcome.effect == Outcome::Effect::Travel) {
        writeEditId(out, outcome.target);
        out.count(outcome.editName == Jump::name ? 1 : 0);
        out.text(outcome.author.name);
        return framed(RecordType::Travel, out.view());
    }
    if (outcome.effect == Outcome::Effect::Checkpoint && target) {
        writeEditId(out, outcome.target);
        out.text(outcome.title);
        return framed(RecordType::Named, out.view());
    }
    return framed(RecordType::Seen, out.view());
}

QByteArray recordOfRules(const RulesRef& rules) {
    ByteWriter out;
    if (rules) {
        rules->write(out);
    }
    return framed(RecordType::Rules, out.view());
}

} // namespace

Result<QByteArray> journalStart(const Model& model) {
    return toSnapshot(model).map([](const QByteArray& snapshot) -> QByteArray {
        return journalHeading(journalVersion) + framed(RecordType::Snapshot, snapshot);
    });
}

std::optional<QByteArray> journalRecord(const Outcome& outcome, const Model& model) {
    const History::Entry* target = model.history.find(outcome.target);
    // Merges and conflicts change more than a record can say. An Edit that is settled unseen was withdrawn
    // while it waited.
    if (outcome.editName == Merge::name || outcome.editName == Resolve::name ||
        !outcome.conflicts.isEmpty() || !model.seen.has(outcome.id) || !(target || outcome.target.isNull())) {
        return std::nullopt;
    }
    // These end a look at an old step before they make their own, and the first takes titles away too.
    if (outcome.editName == RevertAll::name ||
        (outcome.editName == JoinRules::name && !outcome.target.isNull())) {
        return std::nullopt;
    }
    const QByteArray record = recordOfEffect(outcome, target);
    return outcome.changesRules ? QByteArray(recordOfRules(outcome.rules) + record) : record;
}

QByteArray journalRecord(const Submission& waiting) {
    const QByteArray json = toJson(waiting);
    // No member would take it either, and a record could not say its length.
    if (json.size() > 2 * maxSceneBytes) {
        return {};
    }
    ByteWriter out;
    out.bytes(json);
    out.count(quint64(waiting.basis.size()));
    for (const NodeRef& node : waiting.basis) {
        writeNode(out, {.key = node->key, .parent = node->parent, .transform = node->transform});
    }
    if (!waiting.signer.isNull()) {
        out.bytes(waiting.signer.view());
    }
    return framed(RecordType::Waiting, out.view());
}

} // namespace diorama
