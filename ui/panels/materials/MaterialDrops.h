// Takes a swatch that is dragged over the viewport. What is under the pointer shows the material meanwhile.
#pragma once

#include "ui/workspace/UsingMaterials.h"

#include <QObject>

class QDropEvent;
class QWidget;

namespace diorama {

class MaterialDrops : public QObject {
    Q_OBJECT

public:
    MaterialDrops(Workspace& workspace, QWidget* window, QWidget* viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MaterialTarget targetOf(const QDropEvent& event) const;
    void showOn(const MaterialTarget& target, Key material);
    void end();

    Workspace& m_workspace;
    QWidget* m_window;
    QWidget* m_viewport;
    MaterialTarget m_shown;
    /// What the status line said before the drag. Nothing while there is no drag.
    std::optional<QString> m_formerHint;
};

} // namespace diorama
