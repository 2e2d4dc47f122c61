// `diorama-cli library`: the model library with no window.
#pragma once

#include <QStringList>

namespace diorama {

/// Takes the program's arguments less the command's name, and returns the exit code.
int runLibrary(const QStringList& arguments);

} // namespace diorama
