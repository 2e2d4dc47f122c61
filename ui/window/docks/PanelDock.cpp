#include "ui/window/docks/PanelDock.h"

#include "ui/widgets/fields/TextField.h"
#include "ui/window/docks/PanelTitleBar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>

namespace diorama {

bool canBeGrabbed(const QRect& panel, const QList<QRect>& screens) {
    constexpr QSize grip{80, 24};
    const QRect top(panel.topLeft(), QSize(panel.width(), grip.height()));
    return std::ranges::any_of(screens, [&](const QRect& screen) {
        const QRect shown = top & screen;
        return shown.height() == grip.height() && shown.width() >= grip.width();
    });
}

PanelDock::PanelDock(QWidget* panel, const QString& id, const QString& title, QWidget* window)
    : QDockWidget(title, window), m_panel(panel), m_titleBar(new PanelTitleBar(*this)) {
    setObjectName(id);
    setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea | Qt::BottomDockWidgetArea);
    setTitleBarWidget(m_titleBar);
    // Or a column would change its least width with its current tab.
    QSizePolicy policy = panel->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    panel->setSizePolicy(policy);
    auto* holder = new QWidget;
    (new QVBoxLayout(holder))->addWidget(panel);
    setWidget(holder);
    connect(this, &QDockWidget::topLevelChanged, this, &PanelDock::followFloating);
    followFloating();
}

void PanelDock::setTabbed(bool isTabbed) {
    m_titleBar->setCollapsed(isTabbed);
}

void PanelDock::keepOnScreen() {
    QList<QRect> screens;
    for (const QScreen* each : QGuiApplication::screens()) {
        screens.append(each->availableGeometry());
    }
    if (isFloating() && !canBeGrabbed(geometry(), screens)) {
        const QRect home = parentWidget()->screen()->availableGeometry();
        QRect place({}, size().boundedTo(home.size()));
        place.moveCenter(home.center());
        setGeometry(place);
    }
}

bool PanelDock::event(QEvent* event) {
    if (event->type() == QEvent::Move || event->type() == QEvent::Show) {
        hidePanelBehindTab();
    } else if (event->type() == QEvent::Close) {
        finishTyping(*this);
    } else if (event->type() == QEvent::Paint && isFloating()) {
        // No window manager draws a frame around it.
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::Light));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        return true;
    }
    return QDockWidget::event(event);
}

void PanelDock::followFloating() {
    finishTyping(*this);
    // A floating panel is resized by this margin.
    const int margin = isFloating() ? 4 : 0;
    widget()->layout()->setContentsMargins(margin, 0, margin, margin);
    if (isFloating()) {
        setTabbed(false);
    }
    hidePanelBehindTab();
}

/// Qt only moves a dock that is behind a tab out of the window. Its panel would still count as visible, and
/// so keep itself up to date and take the Tab key.
void PanelDock::hidePanelBehindTab() {
    m_panel->setVisible(isFloating() || geometry().right() >= 0);
}

} // namespace diorama
