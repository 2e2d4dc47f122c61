#include "ui/widgets/PlainText.h"

#include <QLabel>

namespace diorama {

QString plainToolTip(const QString& text) {
    // A line that is too long for the screen must wrap; a short one would be wrapped too narrowly.
    constexpr qsizetype longestUnwrapped = 80;
    const QString whiteSpace = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return text.isEmpty() ? QString()
                          : QString("<p style='white-space:%1'>%2</p>").arg(whiteSpace, text.toHtmlEscaped());
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

} // namespace diorama
