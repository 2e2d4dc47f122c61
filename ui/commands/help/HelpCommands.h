// The Help menu's actions.
#pragma once

class QWidget;

namespace diorama {

class Actions;

void addHelpActions(Actions& actions, QWidget* window);

} // namespace diorama
