// Standard input as lines, read from the event loop and only as fast as they are taken.
#pragma once

#include "core/base/Result.h"
#include "core/os/StandardStreams.h"

#include <QObject>

namespace diorama {

inline constexpr qsizetype maxLineBytes = qsizetype{256} * 1024 * 1024;

class InputLines : public QObject {
    Q_OBJECT

public:
    InputLines();

    /// A failure stands for a line that is too long. With none at hand, `arrived` follows when there is more.
    std::optional<Result<QByteArray>> take();
    bool hasEnded() const { return m_isClosed && m_start == m_buffer.size(); }

signals:
    void arrived();

private:
    void receive(QByteArrayView bytes);

    StandardInput m_input;
    QByteArray m_buffer;
    qsizetype m_start = 0;
    /// Up to here there is no line end, so a long line is searched only once.
    qsizetype m_searched = 0;
    bool m_isSkipping = false;
    bool m_isClosed = false;
};

} // namespace diorama
