// The rows for a switch, a text and a number.
#pragma once

#include "ui/panels/inspector/FieldRow.h"
#include "ui/widgets/fields/Expression.h"

namespace diorama {

class MixedCheckBox;
class NumberField;

class SwitchRow : public FieldRow {
public:
    SwitchRow(Workspace& workspace, Field field);

protected:
    bool present(const Nodes& samples) override;

private:
    MixedCheckBox* m_box;
};

class TextRow : public FieldRow {
    Q_OBJECT

public:
    TextRow(Workspace& workspace, Field field);

private:
    bool present(const Nodes& samples) override;

    TextField* m_text;
};

/// Several nodes are numbered.
class NameRow : public TextRow {
public:
    explicit NameRow(Workspace& workspace) : TextRow(workspace, Field::Name) {}

private:
    std::optional<Edit> editFor(const Rule& rule) const override;
};

class NumberRow : public FieldRow {
    Q_OBJECT

public:
    NumberRow(Workspace& workspace, Field field);

private:
    bool present(const Nodes& samples) override;
    Rule ruleFor(Adjustment adjustment) const;
    float numberOf(const Node& node) const;
    void adjust(Adjustment adjustment);

    NumberField* m_number;
};

} // namespace diorama
