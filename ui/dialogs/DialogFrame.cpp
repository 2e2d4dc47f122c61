#include "ui/dialogs/DialogFrame.h"

#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/NumberBox.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace diorama {

DialogFrame::DialogFrame(const QString& heading, const QString& explanation, QWidget* parent)
    : QDialog(parent), m_contents(new QVBoxLayout), m_numberProblem(paragraph()), m_buttons(new QHBoxLayout) {
    constexpr int leastWidth = 440;
    setWindowTitle(heading);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 20, 22, 18);
    column->setSpacing(10);
    column->addStrut(leastWidth);
    // It grows and shrinks with the messages that it shows.
    column->setSizeConstraint(QLayout::SetFixedSize);

    QLabel* title = paragraph(heading);
    setRole(title, Role::Title);
    column->addWidget(title);
    if (!explanation.isEmpty()) {
        QLabel* detail = paragraph(explanation);
        setRole(detail, Role::Quiet);
        column->addWidget(detail);
    }
    column->addSpacing(4);
    column->addLayout(m_contents);
    setRole(m_numberProblem, Role::Error);
    column->addWidget(m_numberProblem);
    m_numberProblem->hide();
    column->addSpacing(4);
    column->addLayout(m_buttons);
    m_buttons->setSpacing(8);
    m_buttons->addStretch();
}

QPushButton* DialogFrame::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    m_buttons->addWidget(button);
    return button;
}

QPushButton* DialogFrame::addDefaultButton(const QString& text) {
    QPushButton* button = addButton(text);
    button->setDefault(true);
    return button;
}

void DialogFrame::addCancelButton() {
    connect(addButton(tr("Cancel")), &QPushButton::clicked, this, &QDialog::reject);
}

QPushButton* DialogFrame::addCancelAnd(const QString& text) {
    addCancelButton();
    QPushButton* button = addDefaultButton(text);
    connect(button, &QPushButton::clicked, this, &QDialog::accept);
    return button;
}

QFormLayout* DialogFrame::addForm() {
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(8);
    m_contents->addLayout(form);
    return form;
}

void DialogFrame::accept() {
    for (NumberBox* box : findChildren<NumberBox*>()) {
        if (const Result<double> number = box->value(); !number) {
            m_numberProblem->setText(number.error());
            m_numberProblem->show();
            connect(box, &NumberBox::edited, m_numberProblem, &QWidget::hide, Qt::UniqueConnection);
            box->setFocus();
            box->selectAll();
            return;
        }
    }
    QDialog::accept();
}

QLabel* paragraph(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace diorama
