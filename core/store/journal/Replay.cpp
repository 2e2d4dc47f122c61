#include "core/store/journal/Replay.h"

#include "core/edit/Premise.h"
#include "core/edit/Transaction.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/bytes/ModelReader.h"
#include "core/edit/json/EditJson.h"
#include "core/edit/rules/RoomRules.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"
#include "core/store/journal/Records.h"
#include "core/store/journal/Version1.h"

namespace diorama {

bool Replayer::replay(const JournalRecord& record) {
    if (record.type == RecordType::Waiting) {
        // An Edit is written down before it is checked. The frame shows that this is what was written, so
        // one that cannot be read is one that every member refuses, and the work behind it still counts.
        if (Result<Submission> waiting = readWaiting(record.body)) {
            m_waiting.push_back(std::move(*waiting));
        }
        return true;
    }
    if (record.type == RecordType::Rules) {
        RulesRef rules;
        return readBytes(record.body,
                         [&](ByteReader& in) { rules = in.atEnd() ? nullptr : RoomRules::read(in); })
            .map([&] { m_model.rules = rules; })
            .has_value();
    }
    return readBytes(record.body, [&](ByteReader& in) { see(replay(record.type, in)); }).has_value();
}

std::optional<Model> Replayer::applyWaiting() {
    // The journal may have heard of a rule that an Edit's author had not, and does not say which.
    std::optional<Model> unruled;
    if (m_model.rules && !m_waiting.empty()) {
        unruled = m_model;
        unruled->rules.reset();
    }
    bool losesWork = false;
    for (const Submission& waiting : m_waiting) {
        const bool isForbidden = updateReworking(m_model, waiting).isForbidden;
        const bool isWork = unruled && updateReworking(*unruled, waiting).effect == Outcome::Effect::NewStep;
        losesWork |= isForbidden && isWork;
    }
    return losesWork ? unruled : std::nullopt;
}

Result<Submission> Replayer::readWaiting(QByteArrayView body) const {
    if (m_version == 1) {
        return waitingFromVersion1(body);
    }
    QByteArrayView json;
    Scene basis;
    PublicKey signer;
    const auto read = [&](ByteReader& in) {
        json = in.bytes();
        for (qsizetype left = in.size(); left > 0; --left) {
            basis.put(share(readNode(in)));
        }
        ByteReader::require(check(basis).has_value());
        signer = in.atEnd() ? PublicKey() : PublicKey::read(in);
    };
    return readBytes(body, read)
        .and_then([&] { return submissionFromJson(json); })
        .map([&](Submission waiting) {
            waiting.signer = signer;
            for (const NodeRef& node : basis.nodes()) {
                waiting.basis.append(node);
            }
            return waiting;
        });
}

EditId Replayer::replay(RecordType type, ByteReader& in) {
    if (type == RecordType::Step) {
        return replayStep(in);
    }
    const EditId id = readEditId(in);
    if (type == RecordType::Travel) {
        replayTravel(in, id);
    } else if (type == RecordType::Named) {
        const StepId step = readEditId(in);
        const QString title = in.text();
        ByteReader::require(m_model.history.find(step) != nullptr);
        m_model.history.setCheckpoint(step, title, id);
    } else {
        ByteReader::require(type == RecordType::Seen);
    }
    return id;
}

EditId Replayer::replayStep(ByteReader& in) {
    Step step = readStepHeading(in);
    const EditId id = step.id;
    ByteReader::require(!m_model.seen.has(id));
    for (qsizetype left = in.size(); left > 0; --left) {
        const NodeTag tag = in.choice(NodeDelta);
        NodeRef after = tag == WholeNode ? share(readNode(in)) : nullptr;
        const NodeRef before = m_model.scene.shared(after ? after->key : in.id<Key>());
        ByteReader::require(before || after);
        step.patch.append({before, tag == NodeDelta ? share(readNodeDelta(in, *before)) : after});
    }
    Result<Patch> applied = applyChecked(m_model.scene, step.patch);
    ByteReader::require(applied.has_value());
    step.patch = std::move(*applied);
    m_model.recordApplied(std::move(step));
    return id;
}

void Replayer::replayTravel(ByteReader& in, EditId id) {
    const StepId target = readEditId(in);
    // Version 1 kept neither who travelled nor how, and took a jump as a change.
    const bool isJump = m_version > 1 && in.choice(true);
    const QString author = m_version > 1 ? in.text() : QString();
    const Model::Travel kind = isJump ? Model::Travel::Jump : Model::Travel::UndoOrRedo;
    ByteReader::require(m_model.travel(target, kind, id, author).has_value());
}

void Replayer::see(EditId id) {
    m_model.seen.add(id);
    while (!m_waiting.empty() && m_model.seen.has(m_waiting.front().id)) {
        m_waiting.pop_front();
    }
}

JournalContents replayJournal(QByteArrayView bytes) {
    using State = JournalContents::State;
    const std::optional<int> version = takeHeading(bytes);
    if (version > journalVersion) {
        return {State::NewerVersion, {}, {}};
    }
    const std::optional<JournalRecord> first = version >= 1 ? takeRecord(bytes) : std::nullopt;
    if (!first || first->type != RecordType::Snapshot) {
        return {};
    }
    Result<Model> model = version == 1 ? snapshotFromVersion1(first->body) : fromSnapshot(first->body);
    if (!model) {
        return {};
    }
    Replayer replayer(*model, *version);
    bool isSound = true;
    while (isSound && !bytes.isEmpty()) {
        const std::optional<JournalRecord> record = takeRecord(bytes);
        isSound = record && replayer.replay(*record);
    }
    std::optional<Model> refused = replayer.applyWaiting();
    return {isSound ? State::Whole : State::TornTail,
            version == 1 ? migratedFromVersion1(*model) : std::move(*model), std::move(refused)};
}

} // namespace diorama
