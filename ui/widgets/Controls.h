// The small widgets that the panels share.
#pragma once

#include <QLineEdit>

#include <functional>

class QToolButton;
class QVBoxLayout;

namespace diorama {

class SearchField : public QLineEdit {
public:
    /// Is offered Enter, Escape and the keys that lead up and down, ahead of the window's shortcuts.
    using Steer = std::function<void(QKeyEvent&)>;

    SearchField(const QString& placeholder, Steer steer);

protected:
    bool event(QEvent* event) override;

private:
    Steer m_steer;
};

/// `name` is its tooltip, and what a screen reader says. A click leaves the keyboard where it is.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// Fills the panel with a padded bar, and the body under it. A null widget is a gap that stretches.
QVBoxLayout* layOutPanel(QWidget& panel, const QList<QWidget*>& bar, QWidget& body);

} // namespace diorama
