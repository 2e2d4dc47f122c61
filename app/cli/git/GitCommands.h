// `diff`, `merge` and `restore`: see docs/git.md. Each takes the program's arguments less its own name, and
// returns the exit code.
#pragma once

#include <QStringList>

namespace diorama {

int runDiff(const QStringList& arguments);
int runMerge(const QStringList& arguments);
int runRestore(const QStringList& arguments);

} // namespace diorama
