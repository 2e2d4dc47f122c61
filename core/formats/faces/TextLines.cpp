#include "core/formats/faces/TextLines.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"

#include <QStringDecoder>

#include <charconv>

namespace diorama {
namespace {

/// Some programs pad a file with zeros, or end it with Ctrl+Z.
const auto isBlankByte = [](char letter) { return quint8(letter) <= ' '; };

std::optional<double> plainNumberIn(QByteArrayView word) {
    double number = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    // What is too small for a double stays zero.
    const bool isTiny =
        error == std::errc::result_out_of_range && (word.contains("e-") || word.contains("E-"));
    return (error == std::errc() || isTiny) && end == word.end() ? std::optional(number) : std::nullopt;
}

} // namespace

QByteArray withoutByteOrderMark(QByteArrayView bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked && marked != QStringConverter::Utf8) {
        return QString(QStringDecoder(*marked)(bytes)).toUtf8();
    }
    const QByteArrayView text = bytes.sliced(marked ? 3 : 0);
    return QByteArray::fromRawData(text.data(), text.size());
}

std::optional<double> numberInWord(QByteArrayView word) {
    if (const auto number = plainNumberIn(word)) {
        return number;
    }
    if (word.contains("1.#") || word.contains("1,#")) {
        return NAN;
    }
    word = word.sliced(word.startsWith('+') ? 1 : 0);
    word.chop(word.endsWith(',') || word.endsWith('f') ? 1 : 0);
    return plainNumberIn(word.toByteArray().replace(',', '.').replace('D', 'e').replace('d', 'e'));
}

bool isKeyword(QByteArrayView word, std::string_view keyword) {
    return word.size() == std::ssize(keyword) && qstrnicmp(word.data(), keyword.data(), keyword.size()) == 0;
}

bool TextLines::nextLine() {
    m_line = {};
    while (m_line.isEmpty() && !m_later.isEmpty()) {
        const char* end =
            std::ranges::find_if(m_later, [](char byte) { return byte == '\n' || byte == '\r'; });
        m_line = {std::find_if_not(m_later.begin(), end, isBlankByte), end};
        m_later = {end, m_later.end()};
        m_isUnfinished = m_later.isEmpty();
        m_later = m_later.sliced(m_isUnfinished ? 0 : (m_later.startsWith("\r\n") ? 2 : 1));
        ++m_lineNumber;
    }
    return !m_line.isEmpty();
}

QByteArrayView TextLines::word() {
    const char* start = std::ranges::find_if_not(m_line, isBlankByte);
    const char* end = std::find_if(start, m_line.end(), isBlankByte);
    m_line = {end, m_line.end()};
    return {start, end};
}

QByteArrayView TextLines::wordOnAnyLine() {
    const QByteArrayView next = word();
    return next.isEmpty() && nextLine() ? word() : next;
}

double TextLines::number(QByteArrayView word) const {
    const std::optional<double> number = numberInWord(word);
    if (!number) {
        fail(word.isEmpty() ? Text::tr("a number is missing")
                            : Text::tr("\"%1\" is not a number")
                                  .arg(textFromFile(word.first(std::min<qsizetype>(word.size(), 40)))));
    }
    return *number;
}

void TextLines::fail(const QString& reason) const {
    giveUp((m_isUnfinished ? Text::tr("line %1: %2; the file may be cut off") : Text::tr("line %1: %2"))
               .arg(QString::number(m_lineNumber), reason));
}

} // namespace diorama
