// The frame that all our dialogs share: a heading, a quiet explanation, the contents, and a row of buttons.
#pragma once

#include <QDialog>

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace diorama {

class Sheet : public QDialog {
    Q_OBJECT

public:
    /// Both texts are plain.
    Sheet(const QString& heading, const QString& explanation, QWidget* parent);

    /// Buttons line up from left to right. Enter presses the default one.
    QPushButton* addButton(const QString& text);
    QPushButton* addDefaultButton(const QString& text);
    void addCancelButton();
    /// Cancel, and a default button that accepts the dialog.
    QPushButton* addCancelAnd(const QString& text);
    QFormLayout* addForm();

protected:
    QVBoxLayout& contents() { return *m_contents; }

private:
    QVBoxLayout* m_contents;
    QHBoxLayout* m_buttons;
};

/// Plain text that wraps, and can be copied.
QLabel* paragraph(const QString& text = {});

} // namespace diorama
