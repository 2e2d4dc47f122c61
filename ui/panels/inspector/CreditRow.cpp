#include "ui/panels/inspector/CreditRow.h"

#include "core/import/ImportOrigin.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/fields/TextField.h"

#include <QLabel>
#include <QLayout>
#include <QToolButton>

#include <algorithm>

namespace diorama {

CreditRow::CreditRow(Workspace& workspace)
    : FieldRow(workspace, Field::Credit), m_paragraph(paragraph()),
      m_text(new TextField([this](const QString& typed) {
          commit(Value(typed.trimmed()));
          return Result<>();
      })),
      m_edit(iconButton("rename", tr("Edit the author and licence"))) {
    spanLabel();
    hideReset();
    // A long web address must not widen the panel.
    m_paragraph->setMinimumWidth(1);
    addEditor(m_paragraph);
    addEditor(m_text);
    addEditor(m_edit, m_edit->text());
    layout()->setAlignment(m_edit, Qt::AlignTop);
    connect(m_edit, &QToolButton::clicked, this, [this] {
        m_text->show();
        m_text->setFocus();
        showEditor(true);
    });
    connect(m_text, &TextField::finished, this, [this] {
        m_text->clearFocus();
        showEditor(false);
    });
}

bool CreditRow::present(const Nodes& samples) {
    const auto text = agreedValue<QString>(samples);
    m_text->present(text.value_or(QString()));
    m_text->setPlaceholderText(text ? tr("Not known") : tr("Mixed"));
    m_paragraph->setText(text.value_or(QString()));
    showEditor(m_text->hasFocus() || m_text->isBusy());
    return text != QString() ||
           std::ranges::any_of(samples, [](const Node* node) { return isModelRoot(*node); });
}

void CreditRow::showEditor(bool isEditing) {
    const bool showsParagraph = !isEditing && !m_paragraph->text().isEmpty();
    m_text->setVisible(!showsParagraph);
    m_paragraph->setVisible(showsParagraph);
    m_edit->setVisible(showsParagraph && isEnabled());
}

} // namespace diorama
