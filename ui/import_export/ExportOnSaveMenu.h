// File > Export on Save, which lists the exports that repeat, and turns each off or on.
#pragma once

class QMenu;
class QWidget;

namespace diorama {

class Exports;

QMenu* makeExportOnSaveMenu(Exports& exports, QWidget* parent);

} // namespace diorama
