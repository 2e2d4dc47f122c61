// While it lives, a crash ends the program as unreadable input does: with a message, and no core dump.
// For the time that someone else's parser runs. One to a process.
#pragma once

#include <QString>

namespace diorama {

class CrashMessage {
public:
    explicit CrashMessage(const QString& message);
    ~CrashMessage();
    Q_DISABLE_COPY_MOVE(CrashMessage)
};

} // namespace diorama
