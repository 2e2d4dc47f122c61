// Asks for the unit and the up axis of files that do not state them, and shows the size that they would give.
#pragma once

#include "core/import/Conversion.h"

#include <glm/ext/vector_double3.hpp>

class QComboBox;
class QWidget;

namespace diorama {

/// `model` is the first of `count` files of its kind. Empty if the person cancels.
std::optional<SourceSpace> askForSpace(const ImportedFile& model, qsizetype count, SourceSpace offered,
                                       QWidget* parent);

/// Y is the first choice, and Z the second.
QComboBox* upAxisBox(bool isZUp);
/// Such as `2 m wide, 3 m tall, 1 m deep`.
QString sizeInWords(glm::dvec3 metres);

} // namespace diorama
