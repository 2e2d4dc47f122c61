// What the Help menu shows.
#pragma once

class QWidget;

namespace diorama {

class Actions;

/// The mouse's gestures, and every action's keys as they are bound now. It stays open beside the work.
void showShortcuts(const Actions& actions, QWidget* parent);

void showAbout(QWidget* parent);

} // namespace diorama
