// The row for a field that is one of a few choices.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QComboBox;

namespace diorama {

class ChoiceRow : public FieldRow {
    Q_OBJECT

public:
    ChoiceRow(Workspace& workspace, Field field);

protected:
    bool present(const Nodes& samples) override;
    QComboBox& box() const { return *m_box; }

private:
    QComboBox* m_box;
};

} // namespace diorama
