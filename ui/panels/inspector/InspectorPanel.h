// The fields of the selected nodes, or of the scene's environment while nothing is selected.
#pragma once

#include "core/edit/Patch.h"
#include "core/scene/Key.h"
#include "ui/widgets/Throttle.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace diorama {

class FieldForm;
class FieldRow;
class PrefabSection;
class Workspace;
struct Node;

class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {320, 480}; }

protected:
    /// A shortcut to the panel leads on to its first field.
    void focusInEvent(QFocusEvent* event) override;

private:
    bool mayChangeWith(const Patch& patch) const;
    void refresh();
    void enableForm();
    void chooseSubjects();
    void showTitle(const QList<const Node*>& nodes);

    Workspace& m_workspace;
    QToolButton* m_icon;
    QLabel* m_title;
    FieldForm* m_form;
    PrefabSection* m_prefab;

    Throttle m_throttle;
    /// The selection, except that it stays as it was while something is being typed or dragged.
    QList<Key> m_subjects;
    /// Was busy when all of them were deleted.
    FieldRow* m_strandedRow = nullptr;
    bool m_isRefreshing = false;
    /// A watcher who may leave notes has one selected, and can use its conversation alone.
    bool m_onlyConverses = false;
};

} // namespace diorama
