// Names as they are compared. The library's index stores these forms, so a change needs a new version of it.
#pragma once

#include <QString>

namespace diorama {

/// Without case or accents.
QString searchFormOf(const QString& text);

/// The same, and such that `wall2` comes before `wall10`.
QString sortFormOf(const QString& text);

} // namespace diorama
