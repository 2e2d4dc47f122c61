// The list of prefabs, each with its picture and its number of instances.
#pragma once

#include "ui/panels/prefabs/PrefabModel.h"
#include "ui/panels/prefabs/PrefabPictures.h"
#include "ui/panels/prefabs/PrefabPlacement.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class PrefabList : public RowList {
    Q_OBJECT

public:
    PrefabList(Workspace& workspace, ToolController& tools, QWidget& viewport);

    void search(const QString& text);

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    void goTo(int row, Qt::KeyboardModifiers modifiers) override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Press {
        Key prefab = noKey;
        QPoint start;
    };

    /// For an action on objects, which passes over a selected prefab.
    void takeOver(const QString& actionId, const std::function<void(Key)>& run);
    void catchUp();
    void paintPicture(RowPainter& painter, Key prefab) const;
    void rename(Key prefab);

    Workspace& m_workspace;
    PrefabModel m_model;
    /// Painting a row asks for its picture.
    mutable PrefabPictures m_pictures;
    PrefabPlacement m_placement;
    Throttle m_throttle;
    Query m_query;
    /// Until it is known whether it is a click or a drag.
    std::optional<Press> m_press;
};

} // namespace diorama
