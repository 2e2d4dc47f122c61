// The rows of a type itself: its icon, its model and its fields.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QPushButton;
class QVBoxLayout;

namespace diorama {

class IconRow : public FieldRow {
public:
    explicit IconRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;

    /// In the order of the field's choices.
    QList<QToolButton*> m_buttons;
};

class TypeModelRow : public FieldRow {
    Q_OBJECT

public:
    explicit TypeModelRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;

    QPushButton* m_button;
    Key m_type = noKey;
};

class TypeFieldsRow : public FieldRow {
    Q_OBJECT

public:
    explicit TypeFieldsRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;
    Result<> add(const QString& name);

    QVBoxLayout* m_column;
    TextField* m_adder;
    Key m_type = noKey;
    /// The id of the one field whose settings are shown.
    QString m_opened;
};

} // namespace diorama
