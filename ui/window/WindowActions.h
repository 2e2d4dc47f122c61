// The actions that need a window: files, rooms, dialogs and the look.
#pragma once

#include "ui/theme/Theme.h"

class QWidget;

namespace diorama {

class Document;
class Offers;
class Opening;
class Saving;

struct WindowParts {
    QWidget* window;
    Document& document;
    Saving& saving;
    Opening& opening;
    Offers& offers;
};

void addWindowActions(const WindowParts& parts);

Theme preferredTheme();

} // namespace diorama
