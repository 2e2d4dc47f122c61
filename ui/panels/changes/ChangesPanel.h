// What has changed since the last save, by node and field.
#pragma once

#include <QWidget>

namespace diorama {

class ChangeList;
class Scene;
class Workspace;

class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// What the scene is compared with; empty at first.
    void setSaved(const Scene& saved);

    QSize sizeHint() const override { return {260, 240}; }

private:
    ChangeList* m_list;
};

} // namespace diorama
