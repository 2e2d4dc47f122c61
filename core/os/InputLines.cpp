#include "core/os/InputLines.h"

#include <array>
#include <cerrno>
#include <unistd.h>

namespace diorama {

InputLines::InputLines() : m_notifier(STDIN_FILENO, QSocketNotifier::Read) {
    m_notifier.setEnabled(false);
    connect(&m_notifier, &QSocketNotifier::activated, this, &InputLines::read);
}

std::optional<Result<QByteArray>> InputLines::take() {
    const qsizetype end = m_buffer.indexOf('\n', m_searched);
    if (end < 0) {
        m_isSkipping |= m_buffer.size() - m_start > maxLineBytes;
        m_buffer.remove(0, m_isSkipping ? m_buffer.size() : m_start);
        m_start = 0;
        m_searched = m_buffer.size();
        m_notifier.setEnabled(!m_isClosed);
        return std::nullopt;
    }
    QByteArray line = m_buffer.sliced(m_start, end - m_start);
    m_start = m_searched = end + 1;
    if (std::exchange(m_isSkipping, false)) {
        return failure(tr("the line is longer than %1 MiB").arg(maxLineBytes >> 20));
    }
    return line;
}

void InputLines::read() {
    std::array<char, 65536> chunk;
    const ssize_t size = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) {
        return;
    }
    m_isClosed = size <= 0;
    // The last line may lack its end.
    m_isClosed ? m_buffer.append('\n') : m_buffer.append(chunk.data(), size);
    m_notifier.setEnabled(false);
    emit arrived();
}

} // namespace diorama
