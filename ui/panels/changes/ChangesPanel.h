// What has changed since the last save, since one left the room, or since any step: by node and field, and by
// whom.
#pragma once

#include <QWidget>

class QMenu;

namespace diorama {

class Workspace;

class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {260, 240}; }

private:
    QWidget* makeChooser();
    void listBases(QMenu& menu);

    Workspace& m_workspace;
};

} // namespace diorama
