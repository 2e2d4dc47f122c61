#include "ui/widgets/Throttle.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEvent>
#include <QWidget>

#include <utility>

namespace diorama {
namespace {

constexpr qint64 shortestRestMs = 30;
constexpr qint64 longestRestMs = 500;
constexpr qint64 restPerWork = 8;

} // namespace

Throttle::Throttle(QWidget& panel, std::function<void()> work, Clicks clicks)
    : QObject(&panel), m_panel(panel), m_work(std::move(work)), m_clicks(clicks) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Throttle::flush);
    // Input goes to the panel's children, which come and go.
    QCoreApplication::instance()->installEventFilter(this);
}

void Throttle::request() {
    m_isRequested = true;
    if (m_panel.isVisible() && !m_timer.isActive()) {
        m_timer.start(int(m_rest.remainingTime()));
    }
}

void Throttle::flush() {
    m_timer.stop();
    if (std::exchange(m_isRequested, false)) {
        QElapsedTimer clock;
        clock.start();
        m_work();
        m_rest.setRemainingTime(std::clamp(clock.elapsed() * restPerWork, shortestRestMs, longestRestMs));
    }
}

bool Throttle::eventFilter(QObject* watched, QEvent* event) {
    if (!m_isRequested || !watched->isWidgetType()) {
        return false;
    }
    const bool isComingIntoView = event->type() == QEvent::Show && watched == &m_panel;
    if (isComingIntoView ||
        (needsFreshPanel(*event) && m_panel.isAncestorOf(static_cast<QWidget*>(watched)))) {
        flush();
    }
    return false;
}

bool Throttle::needsFreshPanel(const QEvent& event) const {
    switch (event.type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::InputMethod:
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return m_clicks == Clicks::CatchUp;
    default:
        return false;
    }
}

} // namespace diorama
