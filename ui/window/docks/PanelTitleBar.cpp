#include "ui/window/docks/PanelTitleBar.h"

#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace diorama {

PanelTitleBar::PanelTitleBar(QDockWidget& dock) {
    auto* title = new QLabel(dock.windowTitle());
    title->setObjectName("panelTitle");
    QToolButton* floatOrDock = iconButton("window", tr("Float or Dock"));
    QToolButton* close = iconButton("close", tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(0);
    row->addWidget(title, 1);
    for (QToolButton* button : {floatOrDock, close}) {
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({14, 14});
        row->addWidget(button);
    }
    connect(floatOrDock, &QToolButton::clicked, &dock, [&dock] { dock.setFloating(!dock.isFloating()); });
    connect(close, &QToolButton::clicked, &dock, &QWidget::close);
}

void PanelTitleBar::setCollapsed(bool isCollapsed) {
    if (std::exchange(m_isCollapsed, isCollapsed) != isCollapsed) {
        setHidden(isCollapsed);
        parentWidget()->layout()->invalidate();
        parentWidget()->updateGeometry();
    }
}

QSize PanelTitleBar::sizeHint() const {
    return m_isCollapsed ? QSize(0, 0) : QWidget::sizeHint();
}

} // namespace diorama
