// A console is read and written in UTF-16. Setting its code page instead would change it for the shell too.
#include "core/os/StandardStreams.h"

#include "core/os/windows/Win32.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QStringEncoder>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <mutex>
#include <thread>

namespace diorama {
namespace {

bool isConsole(HANDLE stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(stream, &mode);
}

/// Null if the program was given none.
HANDLE givenStream(DWORD which) {
    HANDLE stream = ::GetStdHandle(which);
    return ::GetFileType(stream) == FILE_TYPE_UNKNOWN ? nullptr : stream;
}

/// A program with windows is given no console, but may use that of the shell that started it. It is opened
/// only for the time of the writing, since closing a console ends all the programs that are attached to it.
class BorrowedConsole {
public:
    BorrowedConsole() : m_isAttached(::AttachConsole(ATTACH_PARENT_PROCESS)) {
        m_screen =
            ownHandle(::CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr));
    }

    ~BorrowedConsole() {
        m_screen.reset();
        if (m_isAttached) {
            ::FreeConsole();
        }
    }

    Q_DISABLE_COPY_MOVE(BorrowedConsole)

    HANDLE screen() const { return m_screen.get(); }

private:
    bool m_isAttached;
    Handle m_screen;
};

/// Looked up once, since borrowing a console changes what Windows answers.
HANDLE outputStream(DWORD which) {
    static const std::array streams{givenStream(STD_OUTPUT_HANDLE), givenStream(STD_ERROR_HANDLE)};
    return streams[which == STD_OUTPUT_HANDLE ? 0 : 1];
}

void writeToHandle(HANDLE stream, QByteArrayView bytes) {
    DWORD written = 0;
    if (isConsole(stream)) {
        const std::wstring text = QString::fromUtf8(bytes).toStdWString();
        ::WriteConsoleW(stream, text.data(), DWORD(text.size()), &written, nullptr);
        return;
    }
    constexpr qsizetype mostAtOnce = 1 << 20;
    while (!bytes.isEmpty() &&
           ::WriteFile(stream, bytes.data(), DWORD(std::min(bytes.size(), mostAtOnce)), &written, nullptr)) {
        bytes = bytes.sliced(written);
    }
}

void writeToStream(DWORD which, QByteArrayView bytes) {
    if (HANDLE stream = outputStream(which)) {
        writeToHandle(stream, bytes);
        return;
    }
    static std::mutex oneBorrower;
    const std::scoped_lock lock(oneBorrower);
    if (const BorrowedConsole console; console.screen()) {
        writeToHandle(console.screen(), bytes);
    }
}

/// Waits for some. Empty at the end.
QByteArray readSome(HANDLE stream, QStringEncoder& toUtf8) {
    DWORD size = 0;
    if (!isConsole(stream)) {
        QByteArray chunk(65536, Qt::Uninitialized);
        // A pipe also passes on a write of no bytes, and tells its end by an error.
        while (::ReadFile(stream, chunk.data(), DWORD(chunk.size()), &size, nullptr) && size == 0 &&
               ::GetFileType(stream) == FILE_TYPE_PIPE) {
        }
        return chunk.first(qsizetype(size));
    }
    constexpr wchar_t controlZ = 0x1a;
    std::array<wchar_t, 4096> typed{};
    const bool isRead = ::ReadConsoleW(stream, typed.data(), DWORD(typed.size()), &size, nullptr);
    return isRead && typed[0] != controlZ ? toUtf8(QStringView(typed.data(), qsizetype(size))) : QByteArray();
}

} // namespace

void prepareStandardStreams() {
    for (FILE* stream : {stdin, stdout, stderr}) {
        if (::_fileno(stream) >= 0) {
            ::_setmode(::_fileno(stream), _O_BINARY);
        }
    }
    // Qt would write to a debugger, unless there is a console.
    if (outputStream(STD_ERROR_HANDLE)) {
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            writeStandardError(qFormatLogMessage(type, context, message).toUtf8() + '\n');
        });
    }
}

void writeStandardOutput(QByteArrayView bytes) {
    writeToStream(STD_OUTPUT_HANDLE, bytes);
}

void writeStandardError(QByteArrayView bytes) {
    writeToStream(STD_ERROR_HANDLE, bytes);
}

void showIfNoStreams(const QString& text) {
    if (!outputStream(STD_OUTPUT_HANDLE) && !outputStream(STD_ERROR_HANDLE) && !BorrowedConsole().screen()) {
        ::MessageBoxW(nullptr, text.toStdWString().c_str(), L"Diorama", MB_OK | MB_SETFOREGROUND);
    }
}

/// An event loop cannot wait for a pipe that another program has made, so a thread does. Nothing is sure to
/// end its read, so it is never joined, and shares this.
struct StandardInput::State {
    void run(HANDLE stream) {
        QStringEncoder toUtf8(QStringEncoder::Utf8);
        for (bool hasEnded = false; !hasEnded;) {
            wishes.acquire();
            if (const std::scoped_lock lock(mutex); !context) {
                return;
            }
            const QByteArray bytes = readSome(stream, toUtf8);
            hasEnded = bytes.isEmpty();
            if (const std::scoped_lock lock(mutex); context) {
                QMetaObject::invokeMethod(
                    context.get(),
                    [this, bytes] {
                        isAsked = false;
                        receive(bytes);
                    },
                    Qt::QueuedConnection);
            }
        }
    }

    Receiver receive;
    bool isAsked = false;
    QSemaphore wishes;
    std::mutex mutex;
    /// In the event loop's thread. Null once the StandardInput is gone.
    std::unique_ptr<QObject> context = std::make_unique<QObject>();
};

StandardInput::StandardInput(Receiver receiver) : m_state(std::make_shared<State>()) {
    m_state->receive = std::move(receiver);
    HANDLE stream = givenStream(STD_INPUT_HANDLE);
    // A library that is loaded later would ask about the stream, and wait behind our read.
    ::SetStdHandle(STD_INPUT_HANDLE, nullptr);
    std::thread([state = m_state, stream] { state->run(stream); }).detach();
}

StandardInput::~StandardInput() {
    const std::scoped_lock lock(m_state->mutex);
    m_state->context.reset();
    m_state->wishes.release();
}

void StandardInput::askForMore() {
    if (!std::exchange(m_state->isAsked, true)) {
        m_state->wishes.release();
    }
}

} // namespace diorama
