// The actions that need a window: files, rooms, dialogs and the look.
#pragma once

#include "ui/widgets/theme/Theme.h"

class QWidget;

namespace diorama {

class Document;
class StartupOffers;
class Opening;
class Saving;

struct WindowParts {
    QWidget* window;
    Document& document;
    Saving& saving;
    Opening& opening;
    StartupOffers& offers;
};

void addWindowActions(const WindowParts& parts);

Theme preferredTheme();

} // namespace diorama
