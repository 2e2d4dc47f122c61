#include "core/base/IsoTime.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace diorama {

QString isoTime(qint64 seconds) {
    // Without toUTC, Qt 6.4 writes "+00:00" for "Z".
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc()).toUTC().toString(Qt::ISODate);
}

std::optional<qint64> secondsOfIsoTime(const QString& text) {
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        R"((\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.\d{1,9})?(?:Z|([+-])([01]\d|2[0-3]):([0-5]\d)))"));
    const QRegularExpressionMatch match = pattern.match(text);
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    const QDate day(number(1), number(2), number(3));
    const QTime clock(number(4), number(5), number(6));
    if (!match.hasMatch() || !day.isValid() || !clock.isValid()) {
        return std::nullopt;
    }
    const int offset = (number(8) * 60 + number(9)) * (match.capturedView(7) == u"-" ? -60 : 60);
    return QDate(1970, 1, 1).daysTo(day) * 86'400 + QTime(0, 0).secsTo(clock) - offset;
}

} // namespace diorama
