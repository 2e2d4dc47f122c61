// The binary layout of snapshots and journals: little-endian, with counts in base 128.
#pragma once

#include "core/base/Result.h"

#include <QtEndian>

#include <functional>

namespace diorama {

class ByteWriter {
public:
    void count(quint64 value);
    void text(const QString& value) { bytes(value.toUtf8()); }
    /// With their count in front, as text has.
    void bytes(QByteArrayView value);

    template <typename Number>
    void fixed(Number value) {
        char bytes[sizeof(Number)];
        qToLittleEndian(value, bytes);
        m_bytes.append(bytes, sizeof(Number));
    }

    template <typename Id>
    void id(Id value) {
        fixed(static_cast<quint64>(value));
    }

    void clear() { m_bytes.clear(); }
    QByteArrayView view() const { return {m_bytes.data(), static_cast<qsizetype>(m_bytes.size())}; }

private:
    std::string m_bytes;
};

/// Valid during `readBytes`, which ends with a failure when more is asked for than there is.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    quint64 count();
    /// A count of things that each take a byte or more, so a false one cannot make us reserve memory.
    qsizetype size();
    QString text();
    QByteArrayView bytes() { return take(size()); }

    template <typename Number>
    Number fixed() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    template <typename Id>
    Id id() {
        return Id{fixed<quint64>()};
    }

    /// For an enumeration whose last value is `last`.
    template <typename Enum>
    Enum choice(Enum last) {
        const quint64 index = count();
        require(index <= static_cast<quint64>(last));
        return static_cast<Enum>(index);
    }

    bool atEnd() const { return m_rest.isEmpty(); }
    static void require(bool condition);

private:
    QByteArrayView take(qsizetype size);

    QByteArrayView m_rest;
};

Result<> readBytes(QByteArrayView bytes, const std::function<void(ByteReader&)>& read);

} // namespace diorama
