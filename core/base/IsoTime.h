// Moments as ISO 8601 text, and as seconds since 1970 in UTC.
#pragma once

#include <QString>

#include <optional>

namespace diorama {

/// `2026-03-01T09:30:00Z`
QString isoTime(qint64 seconds);

/// It also takes a fraction of a second, which is dropped, and an offset such as `+02:00` in place of the
/// `Z`. It is the same on every machine, whatever its time zone and its version of Qt.
std::optional<qint64> secondsOfIsoTime(const QString& text);

} // namespace diorama
