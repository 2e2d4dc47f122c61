#include "core/base/Bytes.h"

#include "core/base/BadInput.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

namespace diorama {

void ByteWriter::count(quint64 value) {
    for (; value >= 0x80; value >>= 7) {
        m_bytes.push_back(static_cast<char>(value | 0x80));
    }
    m_bytes.push_back(static_cast<char>(value));
}

void ByteWriter::bytes(QByteArrayView value) {
    count(static_cast<quint64>(value.size()));
    m_bytes.append(value.data(), static_cast<size_t>(value.size()));
}

quint64 ByteReader::count() {
    quint64 value = 0;
    for (int shift = 0;; shift += 7) {
        require(shift < 64);
        const auto byte = static_cast<quint8>(take(1).front());
        value |= static_cast<quint64>(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
}

qsizetype ByteReader::size() {
    const quint64 value = count();
    require(value <= static_cast<quint64>(m_rest.size()));
    return static_cast<qsizetype>(value);
}

QString ByteReader::text() {
    const QByteArrayView utf8 = bytes();
    return toQString({utf8.data(), static_cast<size_t>(utf8.size())});
}

void ByteReader::require(bool condition) {
    if (!condition) {
        throw BadInput{Text::tr("the data is damaged")};
    }
}

QByteArrayView ByteReader::take(qsizetype size) {
    require(size <= m_rest.size());
    const QByteArrayView taken = m_rest.first(size);
    m_rest = m_rest.sliced(size);
    return taken;
}

Result<> readBytes(QByteArrayView bytes, const std::function<void(ByteReader&)>& read) {
    try {
        ByteReader reader(bytes);
        read(reader);
        ByteReader::require(reader.atEnd());
    } catch (const BadInput& bad) {
        return failure(bad.reason);
    }
    return {};
}

} // namespace diorama
