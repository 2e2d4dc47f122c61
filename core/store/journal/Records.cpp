#include "core/store/journal/Records.h"

#include "core/edit/EditJson.h"
#include "core/edit/ModelBytes.h"
#include "core/edit/Transaction.h"
#include "core/scene/NodeBytes.h"

#include <deque>

namespace diorama {
namespace {

constexpr QByteArrayView headingStart = "Diorama journal ";
constexpr qsizetype checksumBytes = sizeof(quint64);
constexpr qsizetype lengthBytes = sizeof(quint32);

enum class RecordType : char {
    Snapshot = 'M',
    Step = 'S',
    Travel = 'T',
    Named = 'C',
    Seen = 'N',
    Waiting = 'W'
};

/// The checksum covers the length too.
QByteArray framed(RecordType type, QByteArrayView body) {
    QByteArray record(checksumBytes + lengthBytes, 0);
    record.append(char(type)).append(body);
    qToLittleEndian(quint32(1 + body.size()), record.data() + checksumBytes);
    qToLittleEndian(quint64(digestOf(QByteArrayView(record).sliced(checksumBytes))), record.data());
    return record;
}

/// Takes the type and body of the next record off `rest`; empty if it is not sound.
QByteArrayView unframe(QByteArrayView& rest) {
    if (rest.size() < checksumBytes + lengthBytes) {
        return {};
    }
    const qsizetype size = lengthBytes + qFromLittleEndian<quint32>(rest.data() + checksumBytes);
    if (size > rest.size() - checksumBytes ||
        digestOf(rest.sliced(checksumBytes, size)) != Digest{qFromLittleEndian<quint64>(rest.data())}) {
        return {};
    }
    return std::exchange(rest, rest.sliced(checksumBytes + size))
        .sliced(checksumBytes + lengthBytes, size - lengthBytes);
}

void writeStepRecord(ByteWriter& out, const Step& step) {
    writeStepHeading(out, step);
    out.count(quint64(step.patch.size()));
    for (const Change& change : step.patch) {
        out.count(change.after ? 1 : 0);
        change.after ? writeNode(out, *change.after) : out.id(change.key());
    }
}

class Replayer {
public:
    explicit Replayer(Model& model) : m_model(model) {}

    /// Changes nothing if it fails.
    bool replay(RecordType type, QByteArrayView body) {
        if (type == RecordType::Waiting) {
            return submissionFromJson(body)
                .map([&](Submission waiting) { m_waiting.push_back(std::move(waiting)); })
                .has_value();
        }
        return readBytes(body, [&](ByteReader& in) { see(replay(type, in)); }).has_value();
    }

    void applyWaiting() {
        for (const Submission& waiting : m_waiting) {
            update(m_model, waiting);
        }
    }

private:
    EditId replay(RecordType type, ByteReader& in) {
        if (type == RecordType::Step) {
            return replayStep(in);
        }
        const EditId id = readEditId(in);
        if (type == RecordType::Travel) {
            ByteReader::require(m_model.travel(readEditId(in), id).has_value());
        } else if (type == RecordType::Named) {
            const StepId step = readEditId(in);
            const QString title = in.text();
            ByteReader::require(m_model.history.find(step) != nullptr);
            m_model.history.setCheckpoint(step, title);
        } else {
            ByteReader::require(type == RecordType::Seen);
        }
        return id;
    }

    EditId replayStep(ByteReader& in) {
        Step step = readStepHeading(in);
        const EditId id = step.id;
        ByteReader::require(!m_model.seen.has(id));
        for (qsizetype left = in.size(); left > 0; --left) {
            const NodeRef after = in.count() != 0 ? share(readNode(in)) : nullptr;
            const NodeRef before = m_model.scene.shared(after ? after->key : in.id<Key>());
            ByteReader::require(before || after);
            step.patch.append({before, after});
        }
        Result<Patch> applied = applyChecked(m_model.scene, step.patch);
        ByteReader::require(applied.has_value());
        step.patch = std::move(*applied);
        m_model.recordApplied(std::move(step));
        return id;
    }

    void see(EditId id) {
        m_model.seen.add(id);
        while (!m_waiting.empty() && m_model.seen.has(m_waiting.front().id)) {
            m_waiting.pop_front();
        }
    }

    Model& m_model;
    std::deque<Submission> m_waiting;
};

} // namespace

QByteArray journalStart(const Model& model) {
    return headingStart.toByteArray() + QByteArray::number(journalVersion) + '\n' +
           framed(RecordType::Snapshot, toSnapshot(model));
}

std::optional<QByteArray> journalRecord(const Outcome& outcome, const Model& model) {
    const History::Entry* target = model.history.find(outcome.target);
    // A merge brings stamps of its own, and an Edit that is settled unseen was withdrawn while it waited.
    if (outcome.editName == Merge::name || !model.seen.has(outcome.id) ||
        !(target || outcome.target.isNull())) {
        return std::nullopt;
    }
    ByteWriter out;
    if (outcome.effect == Outcome::Effect::NewStep && target) {
        writeStepRecord(out, *target->step);
        return framed(RecordType::Step, out.view());
    }
    writeEditId(out, outcome.id);
    if (outcome.effect == Outcome::Effect::Travel) {
        writeEditId(out, outcome.target);
        return framed(RecordType::Travel, out.view());
    }
    if (outcome.effect == Outcome::Effect::Checkpoint && target) {
        writeEditId(out, outcome.target);
        out.text(target->checkpoint);
        return framed(RecordType::Named, out.view());
    }
    return framed(RecordType::Seen, out.view());
}

QByteArray journalRecord(const Submission& waiting) {
    return framed(RecordType::Waiting, toJson(waiting));
}

JournalContents replayJournal(QByteArrayView bytes) {
    using State = JournalContents::State;
    const qsizetype headingEnd = bytes.indexOf('\n');
    if (!bytes.startsWith(headingStart) || headingEnd < 0) {
        return {};
    }
    if (bytes.first(headingEnd).sliced(headingStart.size()).toInt() > journalVersion) {
        return {State::NewerVersion, {}};
    }
    QByteArrayView rest = bytes.sliced(headingEnd + 1);
    const QByteArrayView first = unframe(rest);
    Result<Model> model =
        fromSnapshot(first.startsWith(char(RecordType::Snapshot)) ? first.sliced(1) : first);
    if (!model) {
        return {};
    }
    Replayer replayer(*model);
    bool isSound = true;
    while (isSound && !rest.isEmpty()) {
        const QByteArrayView record = unframe(rest);
        isSound = !record.isEmpty() && replayer.replay(RecordType(record.front()), record.sliced(1));
    }
    replayer.applyWaiting();
    return {isSound ? State::Whole : State::TornTail, std::move(*model)};
}

} // namespace diorama
