#include "ui/dialogs/AskingPanel.h"

#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QLabel>

namespace diorama {

AskingPanel::AskingPanel() : m_code(codeLabel()), m_text(paragraph()) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(12);
    row->addWidget(m_code, 0, Qt::AlignVCenter);
    row->addWidget(m_text, 1);
}

void AskingPanel::showRequest(const QString& hostName, const QString& code) {
    m_code->setText(code);
    m_code->setVisible(!code.isEmpty());
    m_text->setText(
        (code.isEmpty() ? tr("Asking %1…") : tr("Show or tell %1 this code, and wait to be let in."))
            .arg(hostName));
    show();
}

QLabel* codeLabel(const QString& code) {
    QLabel* label = plainLabel(code);
    label->setObjectName("code");
    return label;
}

} // namespace diorama
