// File > Save a Picture: from any camera, at any size.
#pragma once

class QWidget;

namespace diorama {

class Document;

void savePicture(Document& document, QWidget* window);

} // namespace diorama
