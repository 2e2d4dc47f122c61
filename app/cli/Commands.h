// The commands for files. Each takes the program's arguments less its own name, and returns the exit code.
#pragma once

#include <QStringList>

namespace diorama {

int runInfo(const QStringList& arguments);
int runCheck(const QStringList& arguments);
int runConvert(const QStringList& arguments);
int runHeights(const QStringList& arguments);
int runMaterials(const QStringList& arguments);

} // namespace diorama
