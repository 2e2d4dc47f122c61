// Steps through the lines and words of a text format, however its lines end and are indented.
#pragma once

#include <QString>

#include <optional>

namespace diorama {

/// With no byte-order mark, and converted if the mark is that of UTF-16 or UTF-32. It may point into `bytes`.
QByteArray withoutByteOrderMark(QByteArrayView bytes);

/// It allows for a plus sign, a decimal comma, C's `1.0f`, Fortran's `1D3`, and the `1.#IND` of old Windows
/// programs.
std::optional<double> numberInWord(QByteArrayView word);

/// Whether the word is this one, which is in lower case, in any letter case.
bool isKeyword(QByteArrayView word, std::string_view keyword);

class TextLines {
public:
    explicit TextLines(QByteArrayView text) : m_text(text), m_later(text) {}

    /// Goes to the next line that is not blank. False if there is none.
    bool nextLine();
    /// Takes the line's next word. Empty at its end.
    QByteArrayView word();
    /// The same, going on into later lines. Empty at the end of the text.
    QByteArrayView wordOnAnyLine();
    /// What is left of the line, trimmed.
    QByteArrayView rest() const { return m_line.trimmed(); }
    /// All that follows the line and its end.
    QByteArrayView later() const { return m_later; }
    /// Whether the text stops with no line end.
    bool isUnfinished() const { return m_isUnfinished; }
    /// From 0 to 1.
    double done() const { return 1 - double(m_later.size()) / double(m_text.size()); }

    /// Gives up unless the word is a number.
    double number(QByteArrayView word) const;
    /// Gives up, and names the line.
    [[noreturn]] void fail(const QString& reason) const;

private:
    QByteArrayView m_text;
    QByteArrayView m_line;
    QByteArrayView m_later;
    qint64 m_lineNumber = 0;
    bool m_isUnfinished = false;
};

} // namespace diorama
