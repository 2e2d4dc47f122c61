#include "core/nearby/mdns/MdnsResponder.h"

#include "core/nearby/mdns/ServiceRecords.h"

namespace diorama {
namespace {

using namespace std::chrono_literals;

constexpr MdnsTime multicastGap = 1s;
constexpr MdnsTime directGap = 100ms;
constexpr quint32 directSeconds = 10;

QList<DnsRecord> takenBack(QList<DnsRecord> records) {
    // Other rooms on the network may still be of this type.
    records.removeIf([](const DnsRecord& record) { return record.name == allServicesName(); });
    for (DnsRecord& record : records) {
        record.seconds = 0;
        record.isUnique = false;
    }
    return records;
}

/// Says that `name` has only the types of `records`, all of which are below 40 (RFC 6762, section 6.1).
DnsRecord denial(const DnsName& name, const QList<DnsRecord>& records) {
    QByteArray bitmap;
    for (const DnsRecord& record : records) {
        const int type = int(record.type);
        bitmap.append(std::max<qsizetype>(0, type / 8 + 1 - bitmap.size()), '\0');
        bitmap[type / 8] = char(bitmap[type / 8] | 0x80 >> type % 8);
    }
    return {name, DnsType::Nsec, name + '\0' + char(bitmap.size()) + bitmap, records.first().seconds, true};
}

void addNew(QList<DnsRecord>& list, const QList<DnsRecord>& more) {
    for (const DnsRecord& record : more) {
        if (!list.contains(record)) {
            list.append(record);
        }
    }
}

} // namespace

void MdnsResponder::setRecords(const QList<DnsRecord>& records, MdnsTime now) {
    if (records == m_records) {
        return;
    }
    m_records.removeIf([&](const DnsRecord& record) { return records.contains(record); });
    addNew(m_withdrawn, takenBack(m_records));
    m_withdrawn.removeIf([&](const DnsRecord& record) { return takenBack(records).contains(record); });
    m_records = records;
    m_asked.clear();
    m_announceAt = {now, now + 1s, now + 3s};
}

QList<DnsRecord> MdnsResponder::answersTo(const DnsMessage& query) const {
    QList<DnsRecord> answers;
    for (const DnsQuestion& question : query.isResponse ? QList<DnsQuestion>() : query.questions) {
        QList<DnsRecord> named = m_records;
        named.removeIf([&](const DnsRecord& record) { return !isSameName(record.name, question.name); });
        QList<DnsRecord> fitting = named;
        fitting.removeIf([&](const DnsRecord& record) {
            return question.type != DnsType::Any && question.type != record.type;
        });
        if (fitting.isEmpty() && !named.isEmpty() && named.first().isUnique) {
            fitting = {denial(named.first().name, named)};
        }
        addNew(answers, fitting);
    }
    answers.removeIf([&](const DnsRecord& answer) {
        return std::ranges::any_of(query.answers, [&](const DnsRecord& known) {
            return known.saysTheSameAs(answer) && known.seconds >= answer.seconds / 2;
        });
    });
    return answers;
}

QList<DnsRecord> MdnsResponder::wronglyTakenBack(const DnsMessage& response) const {
    QList<DnsRecord> records = m_records;
    records.removeIf([&](const DnsRecord& record) {
        return std::ranges::none_of(response.answers, [&](const DnsRecord& theirs) {
            return theirs.seconds == 0 && theirs.saysTheSameAs(record);
        });
    });
    return records;
}

void MdnsResponder::hear(const DnsMessage& message, MdnsTime now) {
    if (m_asked.isEmpty()) {
        // Every host answers the same question, so each waits a moment of its own.
        m_answerAt = now + MdnsTime(m_random.bounded(20, 120));
    }
    addNew(m_asked, message.isResponse ? wronglyTakenBack(message) : answersTo(message));
}

DnsMessage MdnsResponder::responseWith(const QList<DnsRecord>& answers) const {
    DnsMessage response{.isResponse = true, .answers = answers};
    // The rest saves the asker its next questions (RFC 6763, section 12).
    if (answers.size() > 1 || answers.first().name != allServicesName()) {
        response.additionals = m_records;
        response.additionals.removeIf(
            [&](const DnsRecord& record) { return !record.isUnique || answers.contains(record); });
    }
    return response;
}

std::optional<DnsMessage> MdnsResponder::answerDirectly(const DnsMessage& query, MdnsTime now) {
    const QList<DnsRecord> answers = answersTo(query);
    if (now < m_directlyQuietUntil || query.questions.size() != 1 || answers.isEmpty()) {
        return std::nullopt;
    }
    m_directlyQuietUntil = now + directGap;
    DnsMessage response = responseWith(answers);
    response.id = query.id;
    response.questions = query.questions;
    for (QList<DnsRecord>* records : {&response.answers, &response.additionals}) {
        for (DnsRecord& record : *records) {
            record.seconds = directSeconds;
            record.isUnique = false;
        }
    }
    return response;
}

std::optional<MdnsTime> MdnsResponder::due() const {
    if (m_asked.isEmpty() && m_announceAt.isEmpty()) {
        return std::nullopt;
    }
    const MdnsTime answerAt = m_asked.isEmpty() ? MdnsTime::max() : m_answerAt;
    return std::max(m_quietUntil, std::min(answerAt, m_announceAt.value(0, MdnsTime::max())));
}

std::optional<DnsMessage> MdnsResponder::advance(MdnsTime now) {
    if (now < due().value_or(MdnsTime::max())) {
        return std::nullopt;
    }
    if (!m_announceAt.isEmpty() && m_announceAt.first() <= now) {
        m_announceAt.removeFirst();
        addNew(m_asked, std::exchange(m_withdrawn, {}) + m_records);
    }
    m_quietUntil = now + multicastGap;
    return responseWith(std::exchange(m_asked, {}));
}

DnsMessage MdnsResponder::goodbye() const {
    return {.isResponse = true, .answers = m_withdrawn + takenBack(m_records)};
}

} // namespace diorama
