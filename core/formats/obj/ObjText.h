// The words and lines that OBJ and MTL files are written in.
#pragma once

#include <QRegularExpression>

#include <array>
#include <charconv>

namespace diorama {

/// Readers split at spaces, and take `#` for a comment and a backslash for a continued line.
inline QByteArray asObjWord(QString text) {
    static const QRegularExpression awkward(R"([\s#\\\x00-\x1f])");
    return text.replace(awkward, "_").toUtf8();
}

inline void appendLine(QByteArray& text, const char* keyword, std::initializer_list<float> numbers) {
    text += keyword;
    for (float number : numbers) {
        std::array<char, 32> digits{' '};
        text += QByteArrayView(digits.data(), std::to_chars(&digits[1], &digits.back(), number).ptr);
    }
    text += '\n';
}

} // namespace diorama
