// The rows that say which material an object has, and which one each part of a model has. For a group or an
// instance they serve all the shapes and models under it.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

namespace diorama {

class MaterialButton;

class MaterialRow : public FieldRow {
    Q_OBJECT

public:
    explicit MaterialRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;
    void choose();

    MaterialButton* m_button;
    QToolButton* m_edit;
    /// `noKey` unless they all have it.
    Key m_material = noKey;
};

class PartMaterialsRow : public FieldRow {
    Q_OBJECT

public:
    /// Further names are not listed. Their parts can still be reached by dropping a swatch on them.
    static constexpr qsizetype maxLines = 64;

    explicit PartMaterialsRow(Workspace& workspace);

private:
    struct Line {
        QWidget* widget;
        QLabel* label;
        MaterialButton* button;
        QToolButton* edit;
        /// Of the part's own material.
        QString name;
        /// The one that it has in place of that, or `noKey`.
        Key material = noKey;
    };

    bool present(const Nodes& samples) override;
    void addLine();
    void choose(const Line& line);
    void edit(const Line& line);

    QGridLayout* m_grid;
    QList<Line> m_lines;
};

} // namespace diorama
