#include "core/os/InputLines.h"

namespace diorama {

InputLines::InputLines() : m_input(std::bind_front(&InputLines::receive, this)) {}

std::optional<Result<QByteArray>> InputLines::take() {
    const qsizetype end = m_buffer.indexOf('\n', m_searched);
    if (end < 0) {
        m_isSkipping |= m_buffer.size() - m_start > maxLineBytes;
        m_buffer.remove(0, m_isSkipping ? m_buffer.size() : m_start);
        m_start = 0;
        m_searched = m_buffer.size();
        if (!m_isClosed) {
            m_input.askForMore();
        }
        return std::nullopt;
    }
    QByteArray line = m_buffer.sliced(m_start, end - m_start);
    m_start = m_searched = end + 1;
    if (std::exchange(m_isSkipping, false)) {
        return failure(tr("the line is longer than %1 MiB").arg(maxLineBytes >> 20));
    }
    return line;
}

void InputLines::receive(QByteArrayView bytes) {
    m_isClosed = bytes.isEmpty();
    // The last line may lack its end.
    m_isClosed ? m_buffer.append('\n') : m_buffer.append(bytes);
    emit arrived();
}

} // namespace diorama
