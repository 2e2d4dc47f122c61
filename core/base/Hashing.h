// Digests of values in memory, for telling on one machine whether something must be worked out again.
#pragma once

#include "core/base/Ids.h"

#include <array>
#include <cstring>
#include <span>
#include <vector>

namespace diorama {

/// The values must have no padding.
template <typename... Values>
Digest digestOfValues(const Values&... values) {
    std::array<char, (sizeof(Values) + ...)> bytes{};
    char* next = bytes.data();
    ((std::memcpy(next, &values, sizeof(Values)), next += sizeof(Values)), ...);
    return digestOf({bytes.data(), qsizetype(bytes.size())});
}

template <typename Value>
Digest digestOfList(const std::vector<Value>& values) {
    return digestOf(QByteArrayView(std::as_bytes(std::span(values))));
}

} // namespace diorama
