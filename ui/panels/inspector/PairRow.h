// The row for two numbers, such as how often a picture repeats across and down.
#pragma once

#include "ui/panels/inspector/FieldRow.h"
#include "ui/widgets/fields/NumberField.h"

#include <array>

namespace diorama {

class PairRow : public FieldRow {
public:
    PairRow(Workspace& workspace, Field field);

private:
    bool present(const Nodes& samples) override;
    Rule ruleFor(int axis, Adjustment adjustment) const;

    std::array<NumberField*, 2> m_numbers{};
};

} // namespace diorama
