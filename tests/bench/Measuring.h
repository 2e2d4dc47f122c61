// Clocks and meters for the benchmarks. Times are in milliseconds.
#pragma once

#include <QApplication>
#include <functional>

namespace diorama::bench {

using Work = std::function<void()>;
using Condition = std::function<bool()>;

double now();
double timeOf(const Work& work);
double medianOf(int times, const std::function<double()>& measure);
double residentMegabytes();
void report(const QString& what, double figure, const char* unit = "ms");

/// Both run the event loop.
void waitUntil(const Condition& isDone);
void rest(int milliseconds);

/// Knows what the window's thread spends its time on.
class MeteredApplication : public QApplication {
public:
    using QApplication::QApplication;
    static MeteredApplication& instance() { return *static_cast<MeteredApplication*>(qApp); }

    /// Until it is done, and what it leaves for the next tenth of a second; all without painting widgets.
    double costOf(const Work& work, const Condition& isDone);
    /// The longest that input would have had to wait.
    double longestStallIn(const Work& work);

    bool notify(QObject* receiver, QEvent* event) override;

private:
    bool m_isInEvent = false;
    double m_busy = 0;
    double m_painting = 0;
};

} // namespace diorama::bench
