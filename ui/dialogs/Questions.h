// Questions and errors that wait for an answer. All their texts are plain.
#pragma once

#include "ui/dialogs/Choice.h"

#include <QList>

class QWidget;

namespace diorama {

/// Runs the choice that is made, unless that is Cancel. The first one is the default.
void ask(QWidget* parent, const QString& question, const QString& explanation, const QList<Choice>& choices);

bool confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& yes);

/// For an error, the heading says what failed and the explanation why.
void tell(QWidget* parent, const QString& heading, const QString& explanation);

/// Empty if the person cancels. A name with no extension gets `suffix`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix);

} // namespace diorama
