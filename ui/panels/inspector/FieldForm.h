// A row for every field in the table, under the headings of their sections. Those that apply are shown.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QLabel;

namespace diorama {

class FieldForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldForm(Workspace& workspace);

    /// There is at least one.
    void follow(const InspectedNodes& subjects);
    /// Null if there is none.
    FieldRow* busyRow() const;
    void clearRemarks();

signals:
    /// As the rows'.
    void edited();

private:
    struct Line {
        FieldRow* row;
        KindSet kinds;
        Field field;
    };
    struct Part {
        Section section;
        /// Null for the first.
        QLabel* heading;
        QList<Line> lines;
    };

    void addPart(Section section, QList<std::pair<Field, KindSet>> fields);
    void addPresets();

    Workspace& m_workspace;
    QGridLayout* m_grid;
    QWidget* m_presets;
    QList<Part> m_parts;
    QList<FieldRow*> m_rows;
};

} // namespace diorama
