// The inspector's rows for terrains and paths, and which rare fields are worth showing.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QPushButton;

namespace diorama {

class MaterialButton;

/// No kinds if the field would have no effect on any of the nodes, such as the width of a path that carries
/// nothing.
KindSet unlessIdle(KindSet kinds, Field field, const InspectedNodes& subjects);
/// Under one row of a terrain and one of a path, it says what is left out of them.
void remarkOnLand(FieldRow& row, Field field, const Nodes& samples);

/// The material that a terrain has on its slopes, high up or low down.
class CoverRow : public FieldRow {
    Q_OBJECT

public:
    CoverRow(Workspace& workspace, Field field);

private:
    bool present(const Nodes& samples) override;

    MaterialButton* m_button;
    Key m_material = noKey;
};

/// What a path repeats: one of the scene's prefabs, or one of its models.
class RepeatRow : public FieldRow {
    Q_OBJECT

public:
    explicit RepeatRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;
    void choose();

    QPushButton* m_button;
};

} // namespace diorama
