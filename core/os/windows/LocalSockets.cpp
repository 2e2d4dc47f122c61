// Named pipes. We make and open them ourselves, and leave only the reading and writing to Qt, because its own
// pipes have no buffer, let other machines in, and keep a caller waiting for 5 s when they are all taken.
//
// All users of a machine share the names of pipes, can list them, and can take one that is free. So a pipe's
// name is random and is noted in the listener's file, and a caller checks that the pipe is this user's.
#include "core/os/LocalSockets.h"

#include "core/base/Ids.h"
#include "core/os/BusyFiles.h"
#include "core/os/Files.h"
#include "core/os/windows/Win32.h"

#include <QLocalSocket>
#include <QWinEventNotifier>

#include <list>

namespace diorama {
namespace {

/// Each connection that waits while this program is frozen needs an instance of the pipe.
constexpr size_t waitingPipeCount = 128;
/// This much can be written before the other end reads. It is a limit, and takes no memory until it is used.
constexpr DWORD pipeBufferBytes = 256 * 1024;
constexpr qint64 pipeIdBytes = 16;

std::wstring pipeNameOf(const QByteArray& id) {
    return (R"(\\.\pipe\diorama-)" + QString::fromLatin1(id)).toStdWString();
}

} // namespace

/// One instance of a pipe, until someone has connected to it.
class WaitingPipe {
public:
    WaitingPipe(Handle pipe, HANDLE connected) : m_pipe(std::move(pipe)) {
        m_request.hEvent = connected;
        // Any other answer means that someone was quicker than this call.
        m_isAsking = !::ConnectNamedPipe(m_pipe.get(), &m_request) && ::GetLastError() == ERROR_IO_PENDING;
    }

    ~WaitingPipe() {
        // Windows writes into this object until the request has ended.
        if (!isConnected()) {
            ::CancelIoEx(m_pipe.get(), &m_request);
            while (!isConnected()) {
                ::SleepEx(0, FALSE);
            }
        }
    }

    Q_DISABLE_COPY_MOVE(WaitingPipe)

    bool isConnected() const {
        DWORD size = 0;
        return !m_isAsking || ::GetOverlappedResult(m_pipe.get(), &m_request, &size, FALSE) ||
               ::GetLastError() != ERROR_IO_INCOMPLETE;
    }

    HANDLE release() {
        m_isAsking = false;
        return m_pipe.release();
    }

private:
    Handle m_pipe;
    mutable OVERLAPPED m_request{};
    bool m_isAsking = false;
};

struct LocalListener::State {
    explicit State(QObject* owner) : notifier(connected.get(), owner) {}

    Result<> addPipes() {
        while (pipes.size() < waitingPipeCount) {
            const DWORD first = isNew ? FILE_FLAG_FIRST_PIPE_INSTANCE : 0;
            Handle pipe = ownHandle(
                ::CreateNamedPipeW(pipeNameOf(id).c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | first,
                                   PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES,
                                   pipeBufferBytes, pipeBufferBytes, 0, ownUserOnly()));
            if (!pipe) {
                return failure(errorText());
            }
            isNew = false;
            pipes.emplace_back(std::move(pipe), connected.get());
        }
        return {};
    }

    bool hasCaller() const { return std::ranges::any_of(pipes, &WaitingPipe::isConnected); }

    /// Each new request clears the event that they share, so the pipes themselves are looked at last.
    void accept(LocalListener& listener) {
        ::ResetEvent(connected.get());
        while (hasCaller()) {
            const auto pipe = std::ranges::find_if(pipes, &WaitingPipe::isConnected);
            accepted.append(new QLocalSocket(&listener));
            accepted.last()->setSocketDescriptor(reinterpret_cast<qintptr>(pipe->release()));
            pipes.erase(pipe);
            std::ignore = addPipes();
        }
        if (!accepted.isEmpty()) {
            emit listener.newConnection();
        }
    }

    QString path;
    QByteArray id;
    bool isNew = true;
    Handle connected{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    QWinEventNotifier notifier;
    std::list<WaitingPipe> pipes;
    QList<QLocalSocket*> accepted;
};

LocalListener::LocalListener(QObject* parent) : QObject(parent), m_state(std::make_unique<State>(this)) {
    connect(&m_state->notifier, &QWinEventNotifier::activated, this, [this] { m_state->accept(*this); });
}

LocalListener::~LocalListener() {
    close();
}

Result<> LocalListener::listen(const QString& path) {
    close();
    m_state->id = hexOf(randomBits()).toLatin1();
    m_state->isNew = true;
    // The file comes last, so whoever finds it can connect.
    Result<> listening = m_state->addPipes().and_then([&]() -> Result<> {
        QFile file(path);
        const bool isNoted =
            openWhenFree(file, QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, m_state->id);
        return isNoted ? Result<>() : failure(file.errorString());
    });
    if (listening) {
        m_state->path = path;
    } else {
        close();
    }
    return listening;
}

void LocalListener::close() {
    if (!m_state->path.isEmpty()) {
        std::ignore = removeFile(std::exchange(m_state->path, {}));
    }
    m_state->pipes.clear();
    qDeleteAll(std::exchange(m_state->accepted, {}));
}

bool LocalListener::isSomeoneWaiting() const {
    return m_state->hasCaller();
}

QLocalSocket* LocalListener::nextPendingConnection() {
    return m_state->accepted.isEmpty() ? nullptr : m_state->accepted.takeFirst();
}

void connectToListener(QLocalSocket& socket, const QString& path) {
    const QByteArray id = startOfFile(path, pipeIdBytes);
    if (!bitsFromHex(QString::fromLatin1(id))) {
        return;
    }
    // Whoever has made the pipe must not be able to act in this user's name.
    constexpr DWORD flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
    Handle pipe = ownHandle(::CreateFileW(pipeNameOf(id).c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                          OPEN_EXISTING, flags, nullptr));
    if (pipe && belongsToThisUser(pipe.get())) {
        socket.setSocketDescriptor(reinterpret_cast<qintptr>(pipe.release()));
    }
}

} // namespace diorama
