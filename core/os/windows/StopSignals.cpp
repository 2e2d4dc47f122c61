#include "core/os/StopSignals.h"

#include "core/os/windows/Win32.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>

#include <mutex>

namespace diorama {
namespace {

// Windows calls the handler in a thread of its own, with no argument of ours.
std::mutex stopListenerMutex;
StopSignals* stopListener = nullptr;

bool requestStop() {
    const std::scoped_lock lock(stopListenerMutex);
    return stopListener &&
           QMetaObject::invokeMethod(stopListener, &StopSignals::stopRequested, Qt::QueuedConnection);
}

BOOL WINAPI handleConsoleEvent(DWORD event) {
    // A relay that runs as a service hears of every user's logging off.
    if (event == CTRL_LOGOFF_EVENT || !requestStop()) {
        return FALSE;
    }
    // After the other events, the program is ended as soon as this returns, and otherwise after some seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        ::Sleep(INFINITE);
    }
    return TRUE;
}

} // namespace

struct StopSignals::State : QAbstractNativeEventFilter {
    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override {
        const auto* posted = static_cast<const MSG*>(message);
        return posted->message == WM_CLOSE && !posted->hwnd && requestStop();
    }
};

StopSignals::StopSignals(QObject* parent) : QObject(parent), m_state(std::make_unique<State>()) {
    {
        const std::scoped_lock lock(stopListenerMutex);
        stopListener = this;
    }
    QCoreApplication::instance()->installNativeEventFilter(m_state.get());
    ::SetConsoleCtrlHandler(handleConsoleEvent, TRUE);
}

// The handler stays, since removing it would wait for a call that is sleeping.
StopSignals::~StopSignals() {
    const std::scoped_lock lock(stopListenerMutex);
    stopListener = nullptr;
}

} // namespace diorama
