#include "tests/bench/Measuring.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>
#include <QTimer>
#include <algorithm>

namespace diorama::bench {

double now() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double timeOf(const Work& work) {
    const double start = now();
    work();
    return now() - start;
}

double medianOf(int times, const std::function<double()>& measure) {
    std::vector<double> figures(size_t(times), 0);
    std::ranges::generate(figures, measure);
    std::ranges::sort(figures);
    return figures[figures.size() / 2];
}

double residentMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QFile::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void report(const QString& what, double figure, const char* unit) {
    std::printf("%-58s%10.2f %s\n", qUtf8Printable(what), figure, unit);
    std::fflush(stdout);
}

void waitUntil(const Condition& isDone) {
    const QDeadlineTimer deadline(std::chrono::minutes(3));
    QTimer wakeUp;
    wakeUp.start(5);
    while (!isDone()) {
        if (deadline.hasExpired()) {
            qFatal("The benchmark waited in vain.");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void rest(int milliseconds) {
    const QDeadlineTimer end(milliseconds);
    waitUntil([&] { return end.hasExpired(); });
}

double MeteredApplication::costOf(const Work& work, const Condition& isDone) {
    m_painting = 0;
    const double untilDone = timeOf([&] {
        work();
        waitUntil(isDone);
    });
    m_busy = 0;
    rest(100);
    return untilDone + m_busy - m_painting;
}

double MeteredApplication::longestStallIn(const Work& work) {
    double last = now();
    double longest = 0;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout([&] {
        const double before = std::exchange(last, now());
        longest = std::max(longest, last - before);
    });
    pulse.start(1);
    work();
    return std::max(longest, now() - last);
}

bool MeteredApplication::notify(QObject* receiver, QEvent* event) {
    if (QThread::currentThread() != thread() || m_isInEvent) {
        return QApplication::notify(receiver, event);
    }
    const bool paints = event->type() == QEvent::UpdateRequest && receiver->isWidgetType();
    const double start = now();
    m_isInEvent = true;
    const bool isTaken = QApplication::notify(receiver, event);
    m_isInEvent = false;
    m_busy += now() - start;
    m_painting += paints ? now() - start : 0;
    return isTaken;
}

} // namespace diorama::bench
