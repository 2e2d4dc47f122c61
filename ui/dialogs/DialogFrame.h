// The frame that all our dialogs share: a heading, a quiet explanation, the contents, and a row of buttons.
#pragma once

#include <QDialog>

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace diorama {

class DialogFrame : public QDialog {
    Q_OBJECT

public:
    /// Both texts are plain.
    DialogFrame(const QString& heading, const QString& explanation, QWidget* parent);

    /// Buttons line up from left to right. Enter presses the default one.
    QPushButton* addButton(const QString& text);
    QPushButton* addDefaultButton(const QString& text);
    void addCancelButton();
    /// Cancel, and a default button that accepts the dialog.
    QPushButton* addCancelAnd(const QString& text);
    QFormLayout* addForm();

    /// Stays open, and says why, while a NumberBox in it holds no fitting number.
    void accept() override;

protected:
    QVBoxLayout& contents() { return *m_contents; }

private:
    QVBoxLayout* m_contents;
    QLabel* m_numberProblem;
    QHBoxLayout* m_buttons;
};

/// Plain text that wraps, and can be copied.
QLabel* paragraph(const QString& text = {});

} // namespace diorama
