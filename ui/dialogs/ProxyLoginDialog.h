// Asks for the user name and the password of a proxy that stands between this computer and a room.
#pragma once

#include "ui/dialogs/Choice.h"

#include <QList>

class QWidget;

namespace diorama {

/// A button that asks, and runs `retry` once the person has answered. None, unless a proxy wants a password.
QList<Choice> proxyLoginChoices(QWidget* parent, const std::function<void()>& retry);

} // namespace diorama
