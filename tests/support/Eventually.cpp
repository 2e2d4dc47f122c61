#include "tests/support/Eventually.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace diorama::test {

bool eventually(const std::function<bool()>& isDone) {
    const QDeadlineTimer deadline(std::chrono::seconds(60));
    QTimer wakeUp;
    wakeUp.start(10);
    while (!isDone()) {
        if (deadline.hasExpired()) {
            return false;
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

} // namespace diorama::test
