#include "core/formats/fbx/FbxValues.h"

#include "core/formats/PackageBuilder.h"

#include <QtEndian>

#include <charconv>

namespace diorama {
namespace {

template <typename Number>
Number takeFbxNumber(std::string_view& rest) {
    return qFromLittleEndian<Number>(takeFbxBytes(rest, sizeof(Number)).data());
}

FbxValue wholeFbxValue(qint64 whole) {
    return {.number = double(whole), .whole = whole};
}

FbxValue takeFbxArray(std::string_view& rest, char itemType) {
    FbxValue array{.type = FbxValue::Type::Array, .itemType = itemType};
    array.length = takeFbxNumber<quint32>(rest);
    array.isDeflated = takeFbxNumber<quint32>(rest) != 0;
    array.bytes = takeFbxBytes(rest, takeFbxNumber<quint32>(rest));
    return array;
}

bool isFbxSeparator(char letter) {
    return quint8(letter) <= ' ' || letter == ',';
}

} // namespace

std::string_view takeFbxBytes(std::string_view& rest, quint64 count) {
    if (count > rest.size()) {
        giveUpAsCutOff();
    }
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(count);
    return taken;
}

std::optional<FbxValue> takeBinaryFbxValue(std::string_view& rest) {
    if (rest.empty()) {
        return {};
    }
    const char type = takeFbxBytes(rest, 1).front();
    switch (type) {
    case 'B':
    case 'C':
    case 'Z':
        return wholeFbxValue(takeFbxNumber<qint8>(rest));
    case 'Y':
        return wholeFbxValue(takeFbxNumber<qint16>(rest));
    case 'I':
        return wholeFbxValue(takeFbxNumber<qint32>(rest));
    case 'L':
        return wholeFbxValue(takeFbxNumber<qint64>(rest));
    case 'F':
        return FbxValue{.number = takeFbxNumber<float>(rest)};
    case 'D':
        return FbxValue{.number = takeFbxNumber<double>(rest)};
    case 'R':
    case 'S':
        return FbxValue{.type = FbxValue::Type::Text,
                        .bytes = takeFbxBytes(rest, takeFbxNumber<quint32>(rest))};
    default:
        if (std::string_view("dfilbc").find(type) == std::string_view::npos) {
            giveUpAsCutOff();
        }
        return takeFbxArray(rest, type);
    }
}

void skipFbxSeparators(std::string_view& rest) {
    while (!rest.empty() && (isFbxSeparator(rest.front()) || rest.front() == ';')) {
        rest.remove_prefix(rest.front() == ';' ? std::min(rest.find_first_of("\r\n"), rest.size()) : 1);
    }
}

std::string_view takeFbxWord(std::string_view& rest) {
    if (rest.starts_with('"')) {
        return takeFbxBytes(rest, std::min(rest.find('"', 1), rest.size()) + 1);
    }
    const auto* end = std::ranges::find_if(rest, [](char letter) {
        return isFbxSeparator(letter) || letter == ':' || letter == ';' || letter == '{' || letter == '}';
    });
    return takeFbxBytes(rest, quint64(end - rest.begin()));
}

std::optional<FbxValue> takeTextFbxValue(std::string_view& rest) {
    skipFbxSeparators(rest);
    std::string_view word = takeFbxWord(rest);
    if (word.empty()) {
        return {};
    }
    if (word.starts_with('"')) {
        return FbxValue{.type = FbxValue::Type::Text, .bytes = word.substr(1, word.size() - 2)};
    }
    // A star stands before the length of an array.
    word.remove_prefix(word.starts_with('*') || word.starts_with('+') ? 1 : 0);
    if (qint64 whole = 0;
        std::from_chars(word.begin(), word.end(), whole) == std::from_chars_result{word.end(), std::errc()}) {
        return wholeFbxValue(whole);
    }
    FbxValue value;
    if (std::from_chars(word.begin(), word.end(), value.number).ptr == word.end()) {
        return value;
    }
    // Windows writes such things as `-1.#IND` for what is not a number.
    return word.find('#') == std::string_view::npos ? FbxValue{.type = FbxValue::Type::Text, .bytes = word}
                                                    : FbxValue{.number = NAN};
}

} // namespace diorama
