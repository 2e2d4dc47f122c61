// `diorama-cli peer`.
#pragma once

#include <QStringList>

namespace diorama {

/// `arguments` begins with the program, and lacks the command's name.
int runPeer(const QStringList& arguments);

} // namespace diorama
