// The strip by which a panel is dragged while it has no tab. It looks like one, and has buttons to float and
// close.
#pragma once

#include <QWidget>

class QDockWidget;

namespace diorama {

class PanelTitleBar : public QWidget {
    Q_OBJECT

public:
    explicit PanelTitleBar(QDockWidget& dock);

    /// It then has no height. A dock leaves room for its title bar even if that is hidden.
    void setCollapsed(bool isCollapsed);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    bool m_isCollapsed = false;
};

} // namespace diorama
