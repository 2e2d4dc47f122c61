#include "ui/panels/inspector/ChoiceRow.h"

#include "core/base/Text.h"
#include "ui/widgets/fields/SmallEditors.h"

namespace diorama {

ChoiceRow::ChoiceRow(Workspace& workspace, Field field)
    : FieldRow(workspace, field), m_box(new WheellessComboBox) {
    for (const FieldChoice& choice : choicesOf(field)) {
        m_box->addItem(Text::tr(choice.label), QString::fromUtf8(choice.name));
    }
    m_box->setPlaceholderText(tr("Mixed"));

    addEditor(m_box);
    connect(m_box, &QComboBox::activated, this,
            [this](int index) { commit(Value(m_box->itemData(index).toString())); });
}

bool ChoiceRow::present(const Nodes& samples) {
    m_box->setCurrentIndex(m_box->findData(agreedValue<QString>(samples).value_or(QString())));
    return true;
}

} // namespace diorama
