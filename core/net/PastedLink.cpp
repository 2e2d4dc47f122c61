#include "core/net/PastedLink.h"

#include <QRegularExpression>

namespace diorama {
namespace {

constexpr QStringView openingBrackets = u"([{";
constexpr QStringView closingBrackets = u")]}";
/// These may stand inside a link, but at its end they belong to the sentence or to a chat's markup.
constexpr QStringView sentenceMarks = u".,;:!?'*_~";
/// A link that stands alone may have been typed, and then its last "!" is part of the secret.
constexpr QStringView stopMarks = u".,";

bool isNeverInLink(QChar letter) {
    constexpr QStringView marks = u"<>\"`|\u2026\u2013\u2014\u3001\u3002\uff01\uff0c\uff0e\uff1f\u201a\u201e";
    const QChar::Category category = letter.category();
    const bool isBracket = category == QChar::Punctuation_Open || category == QChar::Punctuation_Close;
    return letter.isSpace() || marks.contains(letter) || category == QChar::Other_Format ||
           category == QChar::Punctuation_InitialQuote || category == QChar::Punctuation_FinalQuote ||
           (isBracket && letter.unicode() > 127);
}

/// The link runs to the first character that no link holds, or to a bracket that it did not open.
qsizetype lengthOfLink(QStringView text) {
    int depth = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        depth += int(openingBrackets.contains(text[index])) - int(closingBrackets.contains(text[index]));
        if (depth < 0 || isNeverInLink(text[index])) {
            return index;
        }
    }
    return text.size();
}

} // namespace

QString linkIn(const QString& pasted) {
    static const QRegularExpression start("(?<![a-z0-9])wss?://", QRegularExpression::CaseInsensitiveOption);
    // A browser's address bar shows a name's spaces as they are. The secret tells where such a name ends.
    static const QRegularExpression spacedName(R"(^[^\s#]*[\p{L}\p{N}]( [\p{L}\p{N}'-]+)+#)");
    // Japanese puts no space after a link, and the editor's own secrets are six English words.
    static const QRegularExpression runOn(R"(#[a-z]+(-[a-z]+){5}(?=[^\x00-\x7f]))");

    const QString text = pasted.trimmed();
    const qsizetype begin = text.indexOf(start);
    if (begin < 0) {
        return pasted;
    }
    QString link = text.sliced(begin);
    const qsizetype name = spacedName.match(link).capturedLength();
    link.truncate(name + lengthOfLink(QStringView(link).sliced(name)));
    if (const QRegularExpressionMatch secret = runOn.match(link); secret.hasMatch()) {
        link.truncate(secret.capturedEnd());
    }
    const QStringView marks = link.size() == text.size() ? stopMarks : sentenceMarks;
    while (marks.contains(link.back())) {
        link.chop(1);
    }
    return link;
}

QString fitForPasting(const QString& link) {
    if (linkIn(u'(' + link + u')') == link) {
        return link;
    }
    const qsizetype path = link.indexOf(u'/', link.indexOf("//") + 2);
    QString fit = link.left(path);
    for (const QChar letter : link.sliced(path)) {
        const bool isPlain = letter.unicode() < 128
                                 ? letter.isLetterOrNumber() || QStringView(u"/#%-").contains(letter)
                                 : letter.isSurrogate();
        fit += isPlain ? QString(letter)
                       : u'%' + QString::fromLatin1(QString(letter).toUtf8().toHex('%').toUpper());
    }
    return fit;
}

} // namespace diorama
