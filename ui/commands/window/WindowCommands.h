// The Window menu's actions that are not about panels: a new window, full screen, the theme and the language.
#pragma once

#include "ui/widgets/theme/Theme.h"

namespace diorama {

class Document;

void addWindowActions(Document& document, QWidget* window);

/// The one last chosen in that menu.
Theme preferredTheme();

} // namespace diorama
