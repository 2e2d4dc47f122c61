#include "core/formats/fbx/FbxRecord.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/fbx/FbxValues.h"

#include <QtEndian>
#include <zlib.h>

namespace diorama {
namespace {

std::optional<FbxValue> takeFbxValue(const FbxRecord& record, std::string_view& rest) {
    return record.isBinary ? takeBinaryFbxValue(rest) : takeTextFbxValue(rest);
}

std::optional<FbxValue> fbxValueAt(const FbxRecord& record, int place) {
    std::string_view rest = record.encodedValues;
    for (; place > 0; --place) {
        takeFbxValue(record, rest);
    }
    return takeFbxValue(record, rest);
}

[[noreturn]] void giveUpOnFbxArray(const FbxRecord& record) {
    giveUp(Text::tr("its array \"%1\" is damaged").arg(QLatin1String(record.name.substr(0, 80))));
}

void checkFbxArrayLength(quint64 length) {
    if (length > maxFbxArrayLength) {
        giveUp(Text::tr("one of its arrays has more than %1 million numbers")
                   .arg(maxFbxArrayLength / 1'000'000));
    }
}

/// An index that no `qint32` holds becomes one that is out of range.
template <typename Number>
Number fbxItemAs(double item) {
    if constexpr (std::is_integral_v<Number>) {
        return std::abs(item) < std::numeric_limits<Number>::max() ? Number(item)
                                                                   : std::numeric_limits<Number>::max();
    }
    return Number(item);
}

template <typename Stored, typename Number>
std::vector<Number> unpackedAs(const FbxRecord& record, const FbxValue& array) {
    constexpr size_t bestDeflateRatio = 1032;
    const size_t size = array.length * sizeof(Stored);
    checkFbxArrayLength(array.length);
    if (size > array.bytes.size() * (array.isDeflated ? bestDeflateRatio : 1)) {
        giveUpOnFbxArray(record);
    }
    std::vector<Bytef> inflated(array.isDeflated ? size : 0);
    const auto* items = reinterpret_cast<const Bytef*>(array.bytes.data());
    if (!inflated.empty()) {
        uLongf found = size;
        if (uncompress(inflated.data(), &found, items, array.bytes.size()) != Z_OK || found != size) {
            giveUpOnFbxArray(record);
        }
        items = inflated.data();
    }
    std::vector<Number> numbers(array.length);
    for (size_t place = 0; place < numbers.size(); ++place) {
        numbers[place] = fbxItemAs<Number>(double(qFromLittleEndian<Stored>(items + place * sizeof(Stored))));
    }
    return numbers;
}

template <typename Number>
std::vector<Number> unpackedFbxArray(const FbxRecord& record, const FbxValue& array) {
    switch (array.itemType) {
    case 'd':
        return unpackedAs<double, Number>(record, array);
    case 'f':
        return unpackedAs<float, Number>(record, array);
    case 'i':
        return unpackedAs<qint32, Number>(record, array);
    case 'l':
        return unpackedAs<qint64, Number>(record, array);
    default:
        return unpackedAs<quint8, Number>(record, array);
    }
}

template <typename Number>
std::vector<Number> fbxNumbersOf(const FbxRecord& record) {
    // As text, an array is its length, and a child that holds its items.
    const FbxRecord& items = record["a"];
    std::string_view rest = items ? items.encodedValues : record.encodedValues;
    const bool statesItsLength = !record.isBinary && record.encodedValues.find('*') < 16;
    std::vector<Number> numbers;
    while (const auto value = statesItsLength && !items ? std::nullopt : takeFbxValue(record, rest)) {
        if (value->type == FbxValue::Type::Array) {
            return unpackedFbxArray<Number>(record, *value);
        }
        if (value->type == FbxValue::Type::Text) {
            giveUpOnFbxArray(record);
        }
        checkFbxArrayLength(numbers.size() + 1);
        numbers.push_back(fbxItemAs<Number>(value->number));
    }
    if (statesItsLength && double(numbers.size()) < record.number().value_or(0)) {
        giveUpOnFbxArray(record);
    }
    return numbers;
}

} // namespace

const FbxRecord& FbxRecord::operator[](std::string_view childName) const {
    static const FbxRecord none;
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

std::string_view FbxRecord::text(int place) const {
    const std::optional<FbxValue> value = fbxValueAt(*this, place);
    return value && value->type == FbxValue::Type::Text ? value->bytes : std::string_view();
}

std::vector<std::string_view> FbxRecord::texts() const {
    std::vector<std::string_view> texts;
    std::string_view rest = encodedValues;
    while (const std::optional<FbxValue> value = takeFbxValue(*this, rest)) {
        if (value->type == FbxValue::Type::Text && !value->bytes.empty()) {
            texts.push_back(value->bytes);
        }
    }
    return texts;
}

std::optional<double> FbxRecord::number(int place) const {
    const std::optional<FbxValue> value = fbxValueAt(*this, place);
    return value && value->type == FbxValue::Type::Number ? std::optional(value->number) : std::nullopt;
}

QByteArray FbxRecord::id(int place) const {
    const FbxValue value = fbxValueAt(*this, place).value_or(FbxValue{.type = FbxValue::Type::Text});
    return value.type == FbxValue::Type::Number ? QByteArray::number(value.whole)
                                                : QByteArrayView(value.bytes).toByteArray();
}

std::vector<double> FbxRecord::numbers() const {
    return fbxNumbersOf<double>(*this);
}

std::vector<qint32> FbxRecord::indices() const {
    return fbxNumbersOf<qint32>(*this);
}

} // namespace diorama
