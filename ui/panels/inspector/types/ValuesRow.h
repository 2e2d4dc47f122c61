// The values that their types give the nodes, a line for each field.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QVBoxLayout;

namespace diorama {

/// Of a type's fields. Further ones are kept, and not listed.
inline constexpr qsizetype maxListedFields = 200;

class ValuesRow : public FieldRow {
    Q_OBJECT

public:
    /// Its controls line up with those of the row above.
    ValuesRow(Workspace& workspace, FieldRow& above);

    void clearRemarks() override;

private:
    class Line;

    bool present(const Nodes& samples) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void alignLabels();

    FieldRow& m_above;
    QVBoxLayout* m_column;
    QWidgetList m_lines;
};

} // namespace diorama
