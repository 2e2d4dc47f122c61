// Moments as a person reads them, in this machine's time zone.
#pragma once

#include "core/edit/EditId.h"

#include <QDate>

namespace diorama {

/// Not valid for no time.
QDate dayOf(WallTime time);
/// `Today`, `Yesterday`, or the date.
QString dayInWords(QDate day);
/// These two are empty for no time. `14:05`
QString clockInWords(WallTime time);
/// `Yesterday, 14:05`
QString momentInWords(WallTime time);

} // namespace diorama
