// The row for a colour: a patch that opens the picker, and the colour as text.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

namespace diorama {

class ColorPatch;
class ColorPicker;

class ColorRow : public FieldRow {
    Q_OBJECT

public:
    ColorRow(Workspace& workspace, Field field);

private:
    bool present(const Nodes& samples) override;
    QList<QColor> colorsOf(const Node& node) const;
    Result<> accept(const QString& typed);

    ColorPatch* m_patch;
    TextField* m_text;
    ColorPicker* m_picker;
};

} // namespace diorama
