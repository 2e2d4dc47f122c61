// A model's author and licence. It is often long, so it is shown as a paragraph until someone edits it.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QLabel;

namespace diorama {

class CreditRow : public FieldRow {
    Q_OBJECT

public:
    explicit CreditRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;
    void showEditor(bool isEditing);

    QLabel* m_paragraph;
    TextField* m_text;
    QToolButton* m_edit;
};

} // namespace diorama
