// The toolbar, made from the window's Actions.
#pragma once

#include <QList>

class QToolBar;
class QWidget;

namespace diorama {

class Workspace;

/// `trailing` widgets stand at its far end.
QToolBar* makeToolBar(Workspace& workspace, const QList<QWidget*>& trailing);

} // namespace diorama
