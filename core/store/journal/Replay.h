// Applies a journal's records to the Model of its snapshot.
#pragma once

#include "core/base/Bytes.h"
#include "core/edit/Update.h"
#include "core/store/journal/RecordFrame.h"

#include <deque>

namespace diorama {

class Replayer {
public:
    Replayer(Model& model, int version) : m_model(model), m_version(version) {}

    /// Changes nothing if it fails.
    bool replay(const JournalRecord& record);
    /// The Edits that the room had not yet applied when the journal ended.
    /// Returns what `JournalContents::refused` holds.
    std::optional<Model> applyWaiting();

private:
    Result<Submission> readWaiting(QByteArrayView body) const;
    EditId replay(RecordType type, ByteReader& in);
    EditId replayStep(ByteReader& in);
    void replayTravel(ByteReader& in, EditId id);
    void see(EditId id);

    Model& m_model;
    const int m_version;
    std::deque<Submission> m_waiting;
};

} // namespace diorama
