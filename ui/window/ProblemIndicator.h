// The count of problems in the status line, which leads to their panel.
#pragma once

class QWidget;

namespace diorama {

class DockLayout;
class Document;

/// Also adds the panel, and tells it what the window's session says about assets. It hides while there is no
/// problem.
QWidget* makeProblemIndicator(DockLayout& docks, Document& document);

} // namespace diorama
