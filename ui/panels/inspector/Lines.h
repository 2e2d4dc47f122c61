// For the parts of the inspector whose lines come and go with the scene.
#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace diorama {

/// Leaves the column with a line for each id, and returns those. A line that was there stays the same widget,
/// and one in which something is being typed stays until that is finished.
QWidgetList keepLinesIn(QVBoxLayout& column, const QStringList& ids,
                        const std::function<QWidget*(qsizetype index)>& make);

/// Whether something in it is being typed, dragged or picked.
bool isBusyWithin(const QWidget& widget);

/// These have no margins. Without a widget they are for adding to another layout.
QHBoxLayout* tightLine(QWidget* widget = nullptr);
QVBoxLayout* tightColumn(QWidget* widget = nullptr);

/// As small as a row's reset button. The keyboard reaches it.
QToolButton* smallButton(const QString& iconName, const QString& name);

/// Plain text that wraps, and is hidden until `showRemark` gives it some.
QLabel* remarkLabel();
void showRemark(QLabel& label, const QString& text);

} // namespace diorama
