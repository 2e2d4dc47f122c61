// Rewrites a text format's lines in the one way that Assimp reads rightly. It passes over, with no word, a
// line that is indented and a number with no digit before its point.
#pragma once

#include <QByteArray>

namespace diorama {

/// Each line trimmed and ended by a line feed, and none blank.
QByteArray tidyLines(QByteArrayView text);

/// The same, and its numbers with no comment after them and a digit before each point.
QByteArray tidyObj(QByteArrayView text);

/// As `tidyLines`, and one space between the words of its header.
QByteArray tidyPly(QByteArrayView text);

} // namespace diorama
