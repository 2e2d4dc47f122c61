#include "core/os/FileNames.h"

#include <QRegularExpression>

namespace diorama {

QString nameForWindows(QString name) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1f]|[. ]\z)");
    static const QRegularExpression device(
        R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9\xb9\xb2\xb3]) *(\.|\z))",
        QRegularExpression::CaseInsensitiveOption);
    name.replace(forbidden, "_");
    return name.contains(device) ? u'_' + name : name;
}

QString fileStemFrom(const QString& text) {
    // Through UTF-8, which drops the half of a character that a cut has left.
    QString stem = QString::fromUtf8(text.trimmed().left(maxFileStemBytes).toUtf8());
    // One byte is kept for the mark before a device's name.
    while (stem.toUtf8().size() >= maxFileStemBytes) {
        stem.chop(stem.back().isLowSurrogate() ? 2 : 1);
    }
    if (stem.startsWith(u'.')) {
        stem.replace(0, 1, u'_');
    }
    return stem.isEmpty() ? "_" : nameForWindows(stem);
}

} // namespace diorama
