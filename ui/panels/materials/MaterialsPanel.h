// The scene's materials as swatches, to drag onto objects, to edit and to tidy.
#pragma once

#include "ui/import_export/ImportExportContext.h"
#include "ui/panels/materials/MaterialDrops.h"
#include "ui/panels/materials/MaterialUsers.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QPushButton;

namespace diorama {

class SwatchGrid;
class Throttle;
class ToolController;

class MaterialsPanel : public QWidget {
    Q_OBJECT

public:
    MaterialsPanel(ImportExportContext& context, ToolController& tools, QWidget* viewport);

    QSize sizeHint() const override { return {250, 300}; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addEyedropper();
    QWidget* makeFooter();
    void steer(QKeyEvent& key);
    void actOnKey(QKeyCombination key);
    void fillMenu(QMenu& menu, Key material);
    void addActionsTo(QMenu& menu, const QStringList& ids);

    void followSelection();
    void refresh();
    QString captionOf(Key material) const;
    /// Selects it, so that the inspector shows it.
    void inspect(Key material);
    void assign(Key material);
    void startRenaming();

    ImportExportContext& m_context;
    Workspace& m_workspace;
    ToolController& m_tools;
    MaterialUsers m_users;
    MaterialDrops m_drops;
    SwatchGrid* m_grid;
    QLineEdit* m_search;
    QPushButton* m_assign = nullptr;
    Throttle* m_throttle;
    /// What Assign is for: the selection or, while a material is selected, what was selected before.
    QList<Key> m_objects;
    bool m_isPicking = false;
};

} // namespace diorama
