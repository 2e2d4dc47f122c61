#include "core/formats/assimp/TidyText.h"

#include <algorithm>

namespace diorama {
namespace {

template <typename Visit>
void forEachFilledLine(QByteArrayView text, Visit visit) {
    const auto isLineEnd = [](char letter) { return letter == '\n' || letter == '\r'; };
    for (const char* start = text.begin(); start != text.end();) {
        const char* end = std::find_if(start, text.end(), isLineEnd);
        if (const QByteArrayView line = QByteArrayView(start, end).trimmed(); !line.isEmpty()) {
            visit(line);
        }
        start = std::find_if_not(end, text.end(), isLineEnd);
    }
}

bool isGap(char letter) {
    return letter == ' ' || letter == '\t';
}

/// Other lines hold names, which may have a `#` in them, as in 3ds Max's "Material #25".
bool holdsNumbers(QByteArrayView line) {
    const QByteArrayView keyword(line.begin(), std::find_if(line.begin(), line.end(), isGap));
    return keyword == "v" || keyword == "vt" || keyword == "vn" || keyword == "f";
}

void appendNumbers(QByteArray& tidy, QByteArrayView numbers) {
    char before = ' ';
    for (char letter : numbers) {
        if (letter == '.' && isGap(before)) {
            tidy += '0';
        }
        tidy += letter;
        before = letter;
    }
}

} // namespace

QByteArray tidyLines(QByteArrayView text) {
    QByteArray tidy;
    tidy.reserve(text.size() + 1);
    forEachFilledLine(text, [&](QByteArrayView line) { tidy.append(line).append('\n'); });
    return tidy;
}

QByteArray tidyObj(QByteArrayView text) {
    QByteArray tidy;
    tidy.reserve(text.size() + 1);
    bool isContinued = false;
    forEachFilledLine(text, [&](QByteArrayView line) {
        if (!isContinued && !holdsNumbers(line)) {
            tidy.append(line).append('\n');
            return;
        }
        const QByteArrayView numbers(line.begin(), std::find(line.begin(), line.end(), '#'));
        isContinued = numbers.endsWith('\\');
        appendNumbers(tidy, numbers.chopped(isContinued ? 1 : 0));
        tidy += isContinued ? ' ' : '\n';
    });
    return tidy;
}

QByteArray tidyPly(QByteArrayView text) {
    QByteArray tidy;
    tidy.reserve(text.size() + 1);
    bool isInHeader = true;
    forEachFilledLine(text, [&](QByteArrayView line) {
        isInHeader = isInHeader && !line.startsWith("end_header");
        (isInHeader ? tidy.append(line.toByteArray().simplified()) : tidy.append(line)).append('\n');
    });
    return tidy;
}

} // namespace diorama
