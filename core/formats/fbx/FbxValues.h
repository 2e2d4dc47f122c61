// Decodes the values of one FBX record, one after another.
#pragma once

#include <QtGlobal>

#include <optional>
#include <string_view>

namespace diorama {

struct FbxValue {
    enum class Type : quint8 { Number, Text, Array };

    Type type = Type::Number;
    double number = 0;
    /// Exact, for a number that is whole.
    qint64 whole = 0;
    /// A text, or the items of an array as they are stored.
    std::string_view bytes;
    /// These three are an array's. Its items' type is one of the letters `dfilbc`.
    char itemType = 0;
    quint32 length = 0;
    bool isDeflated = false;
};

/// These take from the front of `rest`, and give up if it is too short.
std::string_view takeFbxBytes(std::string_view& rest, quint64 count);
std::optional<FbxValue> takeBinaryFbxValue(std::string_view& rest);
std::optional<FbxValue> takeTextFbxValue(std::string_view& rest);

/// Takes off white space, commas, and comments, which run from a semicolon to the end of the line.
void skipFbxSeparators(std::string_view& rest);
/// A text in its quotes, or else all up to the next separator, colon or brace.
std::string_view takeFbxWord(std::string_view& rest);

} // namespace diorama
