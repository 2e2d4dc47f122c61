// The rows that tell of assets: a texture, a mesh, and the file that a model came from.
#pragma once

#include "core/geometry/Material.h"
#include "ui/panels/inspector/FieldRow.h"

class QLabel;

namespace diorama {

/// What lies under a node's own values, part by part: its materials, or its mesh's. None until that is at
/// hand.
QList<Material> ownMaterials(Workspace& workspace, const Node& node);

class TextureRow : public FieldRow {
    Q_OBJECT

public:
    TextureRow(Workspace& workspace, Field field);

private:
    bool present(const Nodes& samples) override;

    QToolButton* m_choose;
    QToolButton* m_remove;
    /// Of the picture that the button shows.
    qint64 m_shown = 0;
};

class MeshRow : public FieldRow {
    Q_OBJECT

public:
    explicit MeshRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;

    QLabel* m_text;
};

class SourceRow : public FieldRow {
    Q_OBJECT

public:
    explicit SourceRow(Workspace& workspace);

private:
    bool present(const Nodes& samples) override;

    QLabel* m_file;
};

} // namespace diorama
