// What a program finds around it: a display, and the other programs.
#pragma once

#include <QString>

class QProcessEnvironment;

namespace diorama {

/// Qt would abort without one.
bool hasDisplay();

/// The path of another of our programs, such as "diorama-cli". They lie side by side. QProcess starts it with
/// no console window of its own.
QString pathOfProgram(const QString& name);

/// Where a child program makes its temporary files.
void setTemporaryFolder(QProcessEnvironment& environment, const QString& folder);

} // namespace diorama
