// The Window menu's list of languages.
#pragma once

#include "ui/window/WindowActions.h"

namespace diorama {

void addLanguageActions(const WindowParts& parts);

} // namespace diorama
