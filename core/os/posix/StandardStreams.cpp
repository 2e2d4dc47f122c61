#include "core/os/StandardStreams.h"

#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <cstdio>
#include <unistd.h>

namespace diorama {

void prepareStandardStreams() {}

void writeStandardOutput(QByteArrayView bytes) {
    std::fwrite(bytes.data(), 1, size_t(bytes.size()), stdout);
    std::fflush(stdout);
}

void writeStandardError(QByteArrayView bytes) {
    std::fwrite(bytes.data(), 1, size_t(bytes.size()), stderr);
}

void showIfNoStreams(const QString& /*text*/) {}

struct StandardInput::State {
    QSocketNotifier notifier{STDIN_FILENO, QSocketNotifier::Read};
};

StandardInput::StandardInput(Receiver receiver) : m_state(std::make_shared<State>()) {
    QSocketNotifier* notifier = &m_state->notifier;
    notifier->setEnabled(false);
    QObject::connect(notifier, &QSocketNotifier::activated, notifier,
                     [notifier, receive = std::move(receiver)] {
                         std::array<char, 65536> chunk;
                         const ssize_t size = ::read(STDIN_FILENO, chunk.data(), chunk.size());
                         if (size >= 0 || (errno != EINTR && errno != EAGAIN)) {
                             notifier->setEnabled(false);
                             receive({chunk.data(), std::max<qsizetype>(size, 0)});
                         }
                     });
}

StandardInput::~StandardInput() = default;

void StandardInput::askForMore() {
    m_state->notifier.setEnabled(true);
}

} // namespace diorama
