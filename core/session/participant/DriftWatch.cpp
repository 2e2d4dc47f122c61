#include "core/session/participant/DriftWatch.h"

#include "core/base/JsonWriter.h"

#include <QHash>

namespace diorama {

void DriftWatch::mark(const Outcome& outcome, const QByteArray& input, Digest after) {
    m_marks.push_back({outcome.id, outcome.editName, input, after});
    if (std::ssize(m_marks) > maxTrailLength) {
        m_marks.pop_front();
    }
}

DigestLog DriftWatch::trail() const {
    DigestLog trail;
    for (const Mark& mark : m_marks) {
        trail.marks.append({mark.edit.toString(), mark.after});
    }
    return trail;
}

void DriftWatch::inquire(PeerId leader, const Model& model) {
    m_inquiry = {leader, m_context.clock() + std::chrono::seconds(2), model.scene, m_marks, {}};
    m_context.send(leader, AskDigestLog{});
}

void DriftWatch::hear(PeerId from, const DigestLog& trail) {
    if (m_inquiry && m_inquiry->leader == from) {
        m_inquiry->theirs = trail;
    }
}

std::optional<DriftReport> DriftWatch::takeReport() {
    if (!m_inquiry || (!m_inquiry->theirs && m_context.clock() < m_inquiry->deadline)) {
        return std::nullopt;
    }
    DriftReport report{describe(*m_inquiry), m_inquiry->scene};
    m_inquiry.reset();
    return report;
}

QByteArray DriftWatch::describe(const Inquiry& inquiry) {
    QHash<QString, Digest> theirs;
    for (const auto& [edit, digest] : inquiry.theirs.value_or(DigestLog()).marks) {
        theirs.insert(edit, digest);
    }
    JsonWriter out(JsonWriter::Layout::Indented);
    const auto write = [&](const Mark& mark) {
        const QString edit = mark.edit.toString();
        out.beginObject().name("id").text(edit).name("edit").utf8(mark.name).name("ourDigest").id(mark.after);
        theirs.contains(edit) ? out.name("leaderDigest").id(theirs.value(edit))
                              : out.name("leaderDigest").null();
        out.name("input").utf8(mark.input).endObject();
    };
    const auto first = std::ranges::find_if(inquiry.ours, [&](const Mark& mark) {
        return theirs.value(mark.edit.toString(), mark.after) != mark.after;
    });
    out.beginObject().name("protocol").count(protocolVersion).name("leader").id(inquiry.leader);
    out.name("leaderAnswered").boolean(inquiry.theirs.has_value()).name("firstDifferingEdit");
    if (first == inquiry.ours.end()) {
        out.null();
    } else {
        write(*first);
    }
    return out.name("trail").list(inquiry.ours, write).endObject().bytes();
}

} // namespace diorama
