#include "ui/dialogs/Questions.h"

#include "ui/dialogs/DialogFrame.h"

#include <QFileDialog>
#include <QPushButton>

namespace diorama {

void ask(QWidget* parent, const QString& question, const QString& explanation, const QList<Choice>& choices) {
    DialogFrame sheet(question, explanation, parent);
    const Choice* chosen = nullptr;
    const auto offer = [&](QPushButton* button, const Choice* choice) {
        QObject::connect(button, &QPushButton::clicked, &sheet, [&, choice] {
            chosen = choice;
            sheet.accept();
        });
        button->setFocus();
    };
    sheet.addCancelButton();
    for (qsizetype index = choices.size() - 1; index > 0; --index) {
        offer(sheet.addButton(choices[index].text), &choices[index]);
    }
    offer(sheet.addDefaultButton(choices.first().text), &choices.first());
    sheet.exec();
    if (chosen) {
        chosen->run();
    }
}

bool confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& yes) {
    bool isConfirmed = false;
    ask(parent, question, explanation, {{yes, [&] { isConfirmed = true; }}});
    return isConfirmed;
}

void tell(QWidget* parent, const QString& heading, const QString& explanation) {
    DialogFrame sheet(heading, explanation, parent);
    QObject::connect(sheet.addDefaultButton(DialogFrame::tr("Close")), &QPushButton::clicked, &sheet,
                     &DialogFrame::accept);
    sheet.exec();
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace diorama
