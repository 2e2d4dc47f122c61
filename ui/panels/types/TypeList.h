// The list of types, each with its icon and its number of objects.
#pragma once

#include "ui/panels/types/TypeListModel.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/lists/RowList.h"

namespace diorama {

class Workspace;

class TypeList : public RowList {
    Q_OBJECT

public:
    explicit TypeList(Workspace& workspace);

    void search(const QString& text);

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    void goTo(int row, Qt::KeyboardModifiers modifiers) override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

private:
    void catchUp();
    void followSelection();
    void rename(Key type);

    Workspace& m_workspace;
    TypeListModel m_model;
    Throttle m_throttle;
    Query m_query;
    /// What was selected before a type was.
    QList<Key> m_objects;
};

} // namespace diorama
