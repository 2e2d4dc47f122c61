#include "core/nearby/mdns/DnsMessage.h"

namespace diorama {
namespace {

constexpr quint16 responseFlag = 0x8000;
constexpr quint16 authoritativeFlag = 0x0400;
constexpr quint16 operationAndErrorBits = 0x780f;
constexpr quint16 internetClass = 1;
constexpr quint16 anyClass = 255;
/// In a record's class it means "unique", and in a question's "you may answer by unicast".
constexpr quint16 topBit = 0x8000;
constexpr quint8 pointerBits = 0xc0;
constexpr qsizetype maxNameBytes = 255;
/// More than a name has labels. It ends a loop of pointers.
constexpr int maxPointersInName = 128;

/// After a fault it reads zeros.
class DnsReader {
public:
    explicit DnsReader(QByteArrayView bytes) : m_bytes(bytes) {}

    bool isGood() const { return m_isGood; }

    quint16 number() {
        const quint8 high = byte();
        return quint16(high << 8 | byte());
    }

    void readQuestions(int count, QList<DnsQuestion>& questions) {
        for (int index = 0; index < count && m_isGood; ++index) {
            const DnsQuestion question{name(), DnsType(number())};
            if (const int kind = number() & ~topBit; kind == internetClass || kind == anyClass) {
                questions.append(question);
            }
        }
    }

    void readRecords(int count, QList<DnsRecord>& records) {
        for (int index = 0; index < count && m_isGood; ++index) {
            DnsRecord record{name(), DnsType(number())};
            const quint16 kind = number();
            record.isUnique = (kind & topBit) != 0;
            record.seconds = quint32(number()) << 16;
            record.seconds |= number();
            record.data = data(record.type, number());
            if ((kind & ~topBit) == internetClass) {
                records.append(record);
            }
        }
    }

private:
    QByteArrayView take(qsizetype size) {
        m_isGood = m_isGood && size <= m_bytes.size() - m_position;
        return m_isGood ? m_bytes.sliced(std::exchange(m_position, m_position + size), size)
                        : QByteArrayView();
    }

    quint8 byte() {
        const QByteArrayView one = take(1);
        return one.isEmpty() ? 0 : quint8(one[0]);
    }

    DnsName name() {
        DnsName name;
        std::optional<qsizetype> end;
        int pointers = 0;
        while (const quint8 length = byte()) {
            if ((length & pointerBits) == pointerBits) {
                const qsizetype target = (length & ~pointerBits) << 8 | byte();
                end = end.value_or(m_position);
                m_position = target;
                m_isGood = m_isGood && ++pointers <= maxPointersInName;
            } else {
                name.append(char(length)).append(take(length));
                m_isGood = m_isGood && length <= maxDnsLabelBytes && name.size() < maxNameBytes;
            }
        }
        m_position = end.value_or(m_position);
        return name.append('\0');
    }

    QByteArray data(DnsType type, qsizetype size) {
        if (type != DnsType::Ptr && type != DnsType::Srv) {
            return take(size).toByteArray();
        }
        const qsizetype end = m_position + size;
        QByteArray data = take(type == DnsType::Srv ? srvNumbersBytes : 0).toByteArray();
        data += name();
        m_isGood = m_isGood && m_position == end;
        return data;
    }

    QByteArrayView m_bytes;
    qsizetype m_position = 0;
    bool m_isGood = true;
};

void appendNumbers(QByteArray& bytes, std::initializer_list<qint64> numbers) {
    for (const qint64 number : numbers) {
        bytes.append(char(number >> 8)).append(char(number));
    }
}

} // namespace

DnsName dnsName(const QByteArrayList& labels) {
    DnsName name;
    for (const QByteArray& label : labels) {
        name.append(char(label.size())).append(label);
    }
    return name.append('\0');
}

bool isSameName(const DnsName& one, const DnsName& other) {
    // No length of a label is as high as the code of a letter.
    return one.size() == other.size() && one.toLower() == other.toLower();
}

DnsName parentName(const DnsName& name) {
    return name.mid(1 + name.front());
}

bool DnsRecord::saysTheSameAs(const DnsRecord& other) const {
    return type == other.type && isSameName(name, other.name) &&
           (type == DnsType::Ptr ? isSameName(data, other.data) : data == other.data);
}

std::optional<DnsMessage> readDnsMessage(QByteArrayView bytes) {
    if (bytes.size() > maxDnsMessageBytes) {
        return std::nullopt;
    }
    DnsReader reader(bytes);
    DnsMessage message{.id = reader.number()};
    const quint16 flags = reader.number();
    message.isResponse = (flags & responseFlag) != 0;
    const int questions = reader.number();
    const int answers = reader.number();
    const int authorities = reader.number();
    const int additionals = reader.number();
    QList<DnsRecord> probed;
    reader.readQuestions(questions, message.questions);
    reader.readRecords(answers, message.answers);
    reader.readRecords(authorities, probed);
    reader.readRecords(additionals, message.additionals);
    return reader.isGood() && (flags & operationAndErrorBits) == 0 ? std::optional(message) : std::nullopt;
}

QByteArray writeDnsMessage(const DnsMessage& message) {
    QByteArray bytes;
    appendNumbers(bytes, {message.id, message.isResponse ? responseFlag | authoritativeFlag : 0,
                          message.questions.size(), message.answers.size(), 0, message.additionals.size()});
    for (const DnsQuestion& question : message.questions) {
        appendNumbers(bytes.append(question.name), {quint16(question.type), internetClass});
    }
    for (const DnsRecord& record : message.answers + message.additionals) {
        appendNumbers(bytes.append(record.name),
                      {quint16(record.type), internetClass | (record.isUnique ? topBit : 0),
                       record.seconds >> 16, record.seconds, record.data.size()});
        bytes.append(record.data);
    }
    return bytes;
}

} // namespace diorama
