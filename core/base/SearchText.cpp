#include "core/base/SearchText.h"

#include <QRegularExpression>

namespace diorama {

QString searchFormOf(const QString& text) {
    // Upper case, because that also turns ß into SS.
    QString plain = text.normalized(QString::NormalizationForm_KD).toUpper().simplified();
    plain.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    // Unicode does not count a stroke through a letter as an accent.
    static constexpr std::pair<QStringView, QStringView> spellings[]{
        {u"Ø", u"O"}, {u"Ł", u"L"}, {u"Đ", u"D"}, {u"Ħ", u"H"}, {u"Æ", u"AE"}, {u"Œ", u"OE"}, {u"ẞ", u"SS"}};
    for (const auto& [letter, spelling] : spellings) {
        plain.replace(letter.front(), spelling.toString());
    }
    return plain;
}

QString sortFormOf(const QString& text) {
    constexpr int digits = 8;
    static const QRegularExpression runs("[0-9]+|[^0-9]+");
    QString form;
    for (const QRegularExpressionMatch& run : runs.globalMatch(searchFormOf(text))) {
        form +=
            run.captured().front().isDigit() ? run.captured().rightJustified(digits, u'0') : run.captured();
    }
    return form;
}

} // namespace diorama
