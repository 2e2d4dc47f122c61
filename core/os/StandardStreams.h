// Standard input, output and error. They carry UTF-8 with `\n` at the ends of lines, so a file or a pipe gets
// the same bytes on every system. Only a Windows console is spoken to in its own encoding.
#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace diorama {

/// Sends Qt's log to standard error, and has the C library leave the bytes of the streams alone.
void prepareStandardStreams();

/// Neither keeps anything back in a buffer.
void writeStandardOutput(QByteArrayView bytes);
void writeStandardError(QByteArrayView bytes);

/// For a program's last words. An editor that was started from Windows' desktop has no streams, and shows
/// these in a box. Otherwise this does nothing.
void showIfNoStreams(const QString& text);

/// Reads from the event loop, and only when asked. One to a process.
class StandardInput {
public:
    /// It is given no bytes at the end of the input.
    using Receiver = std::function<void(QByteArrayView bytes)>;

    explicit StandardInput(Receiver receiver);
    ~StandardInput();

    /// The receiver is called once, however often this is called until then.
    void askForMore();

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace diorama
