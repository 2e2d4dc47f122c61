// The rows that say what an object is in the game: its type, how it collides, and what points at it.
#pragma once

#include "ui/panels/inspector/ChoiceRow.h"

class QVBoxLayout;

namespace diorama {

/// Its first choice says what would be inherited.
class CollisionRow : public ChoiceRow {
    Q_OBJECT

public:
    explicit CollisionRow(Workspace& workspace) : ChoiceRow(workspace, Field::Collision) {}

private:
    bool present(const Nodes& samples) override;
};

class TypeRow : public FieldRow {
    Q_OBJECT

public:
    explicit TypeRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;
    void choose(int index);

    QComboBox* m_box;
    QToolButton* m_edit;
    std::optional<QList<NodeRef>> m_listed;
};

/// Further ones are only counted.
inline constexpr qsizetype maxListedReferrers = 30;

/// Shown for one node.
class ReferrersRow : public FieldRow {
    Q_OBJECT

public:
    explicit ReferrersRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;

    QLabel* m_heading;
    QVBoxLayout* m_column;
    QLabel* m_more;
};

} // namespace diorama
