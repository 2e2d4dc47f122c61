// Small things that this user's machine remembers, a file for each in a subfolder of the data folder.
#pragma once

#include <QJsonObject>

namespace diorama {

/// Of one subfolder. Beyond this, those that were written longest ago are forgotten.
inline constexpr qsizetype maxMemoryFiles = 200;

/// Empty if there is none, or it is damaged.
QJsonObject readMemoryFile(const QString& folder, const QString& name);
/// No work is lost if this fails, so nobody is told.
void writeMemoryFile(const QString& folder, const QString& name, const QJsonObject& object);

} // namespace diorama
