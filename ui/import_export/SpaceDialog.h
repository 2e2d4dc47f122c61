// Asks for the unit and the up axis of files that do not state them, and shows the size that they would give.
#pragma once

#include "core/import/Conversion.h"

class QWidget;

namespace diorama {

/// `model` is the first of `count` files of its kind. Empty if the person cancels.
std::optional<SourceSpace> askForSpace(const ImportedFile& model, qsizetype count, QWidget* parent);

} // namespace diorama
