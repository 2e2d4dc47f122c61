#include "ui/window/Toast.h"

#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Notices.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainterPath>
#include <QPushButton>
#include <QToolButton>
#include <QWindow>

namespace diorama {

Toast::Toast(QWidget* stage)
    : QFrame(stage->window()), m_stage(stage), m_text(plainLabel()), m_button(new QPushButton) {
    setObjectName("toast");
    // Only a window of its own, beside the viewport's, shows over that.
    setAttribute(Qt::WA_NativeWindow);
    hide();
    m_text->setWordWrap(true);
    m_button->setFocusPolicy(Qt::TabFocus);
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAccessibleName(tr("Close"));
    close->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 7, 7, 7);
    row->setSpacing(10);
    row->addWidget(m_text);
    row->addWidget(m_button);
    row->addWidget(close);

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_action, {})();
    });
    m_end.setSingleShot(true);
    connect(&m_end, &QTimer::timeout, this, [this] { underMouse() ? m_end.start() : hide(); });
    stage->installEventFilter(this);
}

void Toast::announce(const QuietNotice& notice) {
    using namespace std::chrono_literals;
    constexpr qsizetype maxLetters = 1000;
    m_text->setText(notice.text.size() > maxLetters ? notice.text.first(maxLetters) + u'…' : notice.text);
    m_action = notice.action;
    m_button->setText(withoutMnemonics(notice.actionText));
    m_button->setVisible(bool(m_action));
    m_end.start((m_action ? 8s : 3s) + m_text->text().size() * 50ms);
    place();
    show();
    // `QWidget::raise` knows nothing of the viewport's window.
    windowHandle()->raise();
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible()) {
        place();
    }
    return false;
}

void Toast::place() {
    constexpr int gap = 18;
    constexpr int radius = 8;
    const QRect stage(m_stage->mapTo(parentWidget(), QPoint()), m_stage->size());
    const int widest = std::clamp(stage.width() - 200, 120, 560);
    const int width = std::min(widest, m_text->fontMetrics().size(0, m_text->text()).width() + 2);
    m_text->setFixedSize(
        width, m_text->fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, m_text->text()).height());
    layout()->activate();
    resize(layout()->minimumSize());
    move(stage.center().x() - this->width() / 2, stage.bottom() - height() - gap);
    QPainterPath outline;
    outline.addRoundedRect(rect(), radius, radius);
    setMask(outline.toFillPolygon().toPolygon());
}

} // namespace diorama
