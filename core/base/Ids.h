// The 64-bit names that the layers share, and their text form.
#pragma once

#include <QString>

#include <optional>

namespace diorama {

/// One instance in one room, from entering it to leaving. Zero is nobody.
enum class PeerId : quint64 {};

/// One person, across windows and days.
enum class PersonId : quint64 {};

enum class Digest : quint64 {};

/// Never zero.
quint64 randomBits();

/// Sixteen hexadecimal digits.
QString hexOf(quint64 bits);
std::optional<quint64> bitsFromHex(QStringView text);

template <typename Id>
Id randomId() {
    return Id{randomBits()};
}

template <typename Id>
QString toHex(Id id) {
    return hexOf(static_cast<quint64>(id));
}

template <typename Id>
std::optional<Id> fromHex(QStringView text) {
    const auto bits = bitsFromHex(text);
    return bits ? std::optional(Id{*bits}) : std::nullopt;
}

Digest digestOf(QByteArrayView bytes);

} // namespace diorama
