#include "ui/panels/common/Throttle.h"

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

Throttle::Throttle(QWidget& panel, std::function<void()> work)
    : QObject(&panel), m_panel(panel), m_work(std::move(work)) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Throttle::flush);
    panel.installEventFilter(this);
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

bool Throttle::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        flush();
    }
    return false;
}

} // namespace diorama
