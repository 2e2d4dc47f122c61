// The rows for a shape's size, for a whole number, such as a stair's steps, and for whether a shape is a cut.
#pragma once

#include "ui/panels/inspector/PlainRows.h"
#include "ui/panels/inspector/VectorRows.h"

namespace diorama {

/// A shape keeps its base as it grows.
class ShapeSizeRow : public ScaleRow {
public:
    explicit ShapeSizeRow(Workspace& workspace) : ScaleRow(workspace, Field::Size) {}

private:
    std::optional<Edit> editFor(const Rule& rule) const override;
};

class CountRow : public FieldRow {
public:
    CountRow(Workspace& workspace, Field field);

private:
    bool present(const Nodes& samples) override;
    Rule ruleFor(Adjustment adjustment) const;

    NumberField* m_number;
};

/// It also says why a cut is not taken out, if it is not.
class CutRow : public SwitchRow {
    Q_OBJECT

public:
    explicit CutRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;
};

} // namespace diorama
