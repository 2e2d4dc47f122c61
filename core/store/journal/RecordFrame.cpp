#include "core/store/journal/RecordFrame.h"

#include "core/base/Ids.h"

#include <QtEndian>

namespace diorama {
namespace {

constexpr QByteArrayView headingStart = "Diorama journal ";
constexpr qsizetype checksumBytes = sizeof(quint64);
constexpr qsizetype lengthBytes = sizeof(quint32);

} // namespace

QByteArray journalHeading(int version) {
    return headingStart.toByteArray() + QByteArray::number(version) + '\n';
}

std::optional<int> takeHeading(QByteArrayView& rest) {
    const qsizetype end = rest.indexOf('\n');
    if (!rest.startsWith(headingStart) || end < 0) {
        return std::nullopt;
    }
    return std::exchange(rest, rest.sliced(end + 1)).first(end).sliced(headingStart.size()).toInt();
}

/// The checksum covers the length too.
QByteArray framed(RecordType type, QByteArrayView body) {
    QByteArray record(checksumBytes + lengthBytes, 0);
    record.append(char(type)).append(body);
    qToLittleEndian(quint32(1 + body.size()), record.data() + checksumBytes);
    qToLittleEndian(quint64(digestOf(QByteArrayView(record).sliced(checksumBytes))), record.data());
    return record;
}

std::optional<JournalRecord> takeRecord(QByteArrayView& rest) {
    if (rest.size() < checksumBytes + lengthBytes) {
        return std::nullopt;
    }
    const qsizetype size = lengthBytes + qFromLittleEndian<quint32>(rest.data() + checksumBytes);
    if (size == lengthBytes || size > rest.size() - checksumBytes ||
        digestOf(rest.sliced(checksumBytes, size)) != Digest{qFromLittleEndian<quint64>(rest.data())}) {
        return std::nullopt;
    }
    const QByteArrayView record = std::exchange(rest, rest.sliced(checksumBytes + size))
                                      .sliced(checksumBytes + lengthBytes, size - lengthBytes);
    return JournalRecord{RecordType(record.front()), record.sliced(1)};
}

} // namespace diorama
