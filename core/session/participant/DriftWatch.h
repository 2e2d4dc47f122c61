// Remembers the latest Edits with the digests that they led to. When ours and the leader's Models differ, the
// two trails show the first Edit after which they did.
#pragma once

#include "core/edit/Update.h"
#include "core/session/participant/SessionContext.h"

#include <deque>

namespace diorama {

struct DriftReport {
    /// JSON, for a developer.
    QByteArray text;
    /// Ours, from before it was mended.
    Scene scene;
};

class DriftWatch {
public:
    explicit DriftWatch(const SessionContext& context) : m_context(context) {}

    void mark(const Outcome& outcome, const QByteArray& input, Digest after);
    /// The Model has been replaced, so earlier marks say nothing about it.
    void forget() { m_marks.clear(); }
    DigestLog trail() const;

    /// Asks the leader for its trail.
    void inquire(PeerId leader, const Model& model);
    void hear(PeerId from, const DigestLog& trail);
    /// Once for each inquiry, when the leader has answered or has had time to.
    std::optional<DriftReport> takeReport();

private:
    struct Mark {
        EditId edit;
        std::string_view name;
        QByteArray input;
        Digest after{};
    };

    struct Inquiry {
        PeerId leader{};
        Time deadline{};
        Scene scene;
        std::deque<Mark> ours;
        std::optional<DigestLog> theirs;
    };

    static QByteArray describe(const Inquiry& inquiry);

    const SessionContext& m_context;
    std::deque<Mark> m_marks;
    std::optional<Inquiry> m_inquiry;
};

} // namespace diorama
