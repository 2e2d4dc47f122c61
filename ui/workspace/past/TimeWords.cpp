#include "ui/workspace/past/TimeWords.h"

#include "core/base/Text.h"

#include <QDateTime>
#include <QLocale>

namespace diorama {

QDate dayOf(WallTime time) {
    return time == WallTime() ? QDate() : QDateTime::fromSecsSinceEpoch(qint64(time)).date();
}

QString dayInWords(QDate day) {
    const qint64 age = day.daysTo(QDate::currentDate());
    if (!day.isValid()) {
        return Text::tr("No date");
    }
    if (age == 0 || age == 1) {
        return age == 0 ? Text::tr("Today") : Text::tr("Yesterday");
    }
    //: A date, in the format of Qt's QDate. A locale's short form may have only two digits of the year.
    return QLocale().toString(day, Text::tr("ddd d MMM yyyy"));
}

QString clockInWords(WallTime time) {
    if (time == WallTime()) {
        return {};
    }
    // Some locales' short form has seconds.
    const QString format = QLocale().timeFormat(QLocale::ShortFormat).remove(":ss");
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(qint64(time)).time(), format);
}

QString momentInWords(WallTime time) {
    return time == WallTime()
               ? QString()
               : Text::tr("%1, %2", "a day and a time").arg(dayInWords(dayOf(time)), clockInWords(time));
}

} // namespace diorama
