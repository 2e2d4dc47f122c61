// A row for every field in the table, under the headings of their sections. Those that apply are shown.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QLabel;

namespace diorama {

class FieldForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldForm(Workspace& workspace);

    /// The nodes are the scene's.
    void follow(const Scene& scene, const Nodes& nodes);
    /// Null if there is none.
    FieldRow* busyRow() const;

signals:
    /// As the rows'.
    void edited();
    void remarked(const QString& remark);

private:
    struct Line {
        FieldRow* row;
        /// A bit for each Kind that it serves.
        quint32 kinds;
    };
    struct Part {
        Section section;
        /// Null for the first.
        QLabel* heading;
        QList<Line> lines;
    };

    void addPart(Section section, const QList<std::pair<Field, quint32>>& fields);
    void addPresets();

    Workspace& m_workspace;
    QGridLayout* m_grid;
    QWidget* m_presets;
    QList<Part> m_parts;
};

} // namespace diorama
