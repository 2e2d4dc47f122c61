#include "ui/widgets/Controls.h"

#include "ui/widgets/theme/Icons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace diorama {

SearchField::SearchField(const QString& placeholder, Steer steer) : m_steer(std::move(steer)) {
    setPlaceholderText(placeholder);
    setAccessibleName(placeholder);
    addAction(icon("search"), LeadingPosition);
}

bool SearchField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        auto& key = *static_cast<QKeyEvent*>(event);
        const QList<int> steering{Qt::Key_Up,     Qt::Key_Down,  Qt::Key_PageUp, Qt::Key_PageDown,
                                  Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape};
        if (steering.contains(key.key())) {
            if (event->type() == QEvent::KeyPress) {
                m_steer(key);
            }
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QVBoxLayout* layOutPanel(QWidget& panel, const QList<QWidget*>& bar, QWidget& body) {
    auto* column = new QVBoxLayout(&panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 6, 8, 6);
    top->setSpacing(4);
    column->addLayout(top);
    for (QWidget* widget : bar) {
        widget ? top->addWidget(widget) : top->addStretch();
    }
    column->addWidget(&body, 1);
    panel.setFocusProxy(&body);
    return column;
}

} // namespace diorama
