// Streams between this user's programs on one machine. A listener is known by a file, in a folder of any
// depth that only this user can enter. Nothing here keeps two from listening at one path: hold a FileLock for
// that.
#pragma once

#include "core/base/Result.h"

#include <QObject>

#include <memory>

class QLocalSocket;

namespace diorama {

class LocalListener : public QObject {
    Q_OBJECT

public:
    explicit LocalListener(QObject* parent = nullptr);
    ~LocalListener() override;

    /// Replaces the file of an earlier listener. The error is the system's reason.
    Result<> listen(const QString& path);
    /// Removes the file. Sockets that were accepted stay open.
    void close();

    /// Whether someone has connected, of whom the event loop has not told yet.
    bool isSomeoneWaiting() const;
    /// Null if there is none. This object owns it, unless it is given another parent.
    QLocalSocket* nextPendingConnection();

signals:
    void newConnection();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Connects at once or not at all. It succeeds even if the listener is frozen, and what is written then
/// waits.
void connectToListener(QLocalSocket& socket, const QString& path);

} // namespace diorama
