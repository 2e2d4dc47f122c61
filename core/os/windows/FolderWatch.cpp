// An open folder keeps all those above it from being renamed. So only the outermost folders are opened, each
// is watched with all that is below it, and changes in folders that were not added are passed over.
#include "core/os/FolderWatch.h"

#include "core/os/Paths.h"
#include "core/os/windows/Win32.h"

#include <QFileInfo>
#include <QSet>
#include <QWinEventNotifier>

#include <array>
#include <map>

namespace diorama {

class TreeWatch {
public:
    /// It is given a path within the tree, or none if anything may have changed.
    using Listener = std::function<void(const QString& path, bool wasWritten)>;

    TreeWatch(const QString& root, Listener listener)
        : m_listener(std::move(listener)),
          m_folder(openShared(root, FILE_LIST_DIRECTORY, OPEN_EXISTING, FILE_FLAG_OVERLAPPED)) {
        m_request.hEvent = m_event.get();
        QObject::connect(&m_notifier, &QWinEventNotifier::activated, &m_notifier, [this] { read(); });
        ask();
    }

    ~TreeWatch() {
        // Windows writes into this object until the request has ended.
        if (DWORD size = 0; m_isAsking) {
            ::CancelIoEx(m_folder.get(), &m_request);
            ::GetOverlappedResult(m_folder.get(), &m_request, &size, TRUE);
        }
    }

    Q_DISABLE_COPY_MOVE(TreeWatch)

    bool isWatching() const { return m_isAsking; }

private:
    void ask() {
        constexpr DWORD wanted = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                 FILE_NOTIFY_CHANGE_ATTRIBUTES | FILE_NOTIFY_CHANGE_SIZE |
                                 FILE_NOTIFY_CHANGE_LAST_WRITE;
        ::ResetEvent(m_event.get());
        m_isAsking =
            m_folder && ::ReadDirectoryChangesW(m_folder.get(), m_records.data(), DWORD(m_records.size()),
                                                TRUE, wanted, nullptr, &m_request, nullptr);
        // A folder that has been removed is not gone until it is closed.
        if (!m_isAsking) {
            m_folder.reset();
        }
    }

    void read() {
        DWORD size = 0;
        if (!::GetOverlappedResult(m_folder.get(), &m_request, &size, FALSE) &&
            ::GetLastError() == ERROR_IO_INCOMPLETE) {
            return;
        }
        QList<std::pair<QString, bool>> changes;
        for (DWORD start = 0; start < size;) {
            const auto* record = reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(&m_records[start]);
            changes.append({QString::fromWCharArray(record->FileName, qsizetype(record->FileNameLength / 2)),
                            record->Action == FILE_ACTION_MODIFIED});
            start = record->NextEntryOffset == 0 ? size : start + record->NextEntryOffset;
        }
        ask();
        // There are no records if there were too many, or the folder has gone.
        if (changes.isEmpty() || !m_isAsking) {
            changes = {{QString(), false}};
        }
        for (auto& [path, wasWritten] : changes) {
            m_listener(path.replace(u'\\', u'/'), wasWritten);
        }
    }

    Listener m_listener;
    Handle m_folder;
    Handle m_event{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    QWinEventNotifier m_notifier{m_event.get()};
    OVERLAPPED m_request{};
    alignas(DWORD) std::array<char, 16384> m_records{};
    bool m_isAsking = false;
};

namespace {

/// With a `/` at its end, which a drive's has anyway.
QString watchKeyOf(const QString& folder) {
    const QString path = comparablePath(folder);
    return path.endsWith(u'/') ? path : path + u'/';
}

} // namespace

struct FolderWatch::State {
    bool matters(const QString& path, bool wasWritten) const {
        const qsizetype nameStart = path.lastIndexOf(u'/') + 1;
        const QString folder = path.first(nameStart).toCaseFolded();
        // A folder counts as written whenever a name in it changes, even a hidden one.
        return (added.contains(folder) || earlier.contains(folder)) &&
               !path.sliced(nameStart).startsWith(u'.') && !(wasWritten && QFileInfo(path).isDir());
    }

    /// From the event loop, since the listener may drop the tree that is speaking.
    void tell() {
        if (!std::exchange(isTelling, true)) {
            QMetaObject::invokeMethod(
                &context,
                [this] {
                    isTelling = false;
                    changed();
                },
                Qt::QueuedConnection);
        }
    }

    std::function<void()> changed;
    QObject context;
    bool isTelling = false;
    std::map<QString, TreeWatch> trees;
    QSet<QString> earlier;
    QSet<QString> added;
};

FolderWatch::FolderWatch(std::function<void()> changed) : m_state(std::make_unique<State>()) {
    m_state->changed = std::move(changed);
}

FolderWatch::~FolderWatch() = default;

bool FolderWatch::add(const QString& folder) {
    State& state = *m_state;
    const QString key = watchKeyOf(folder);
    state.added.insert(key);
    std::erase_if(state.trees, [](const auto& tree) { return !tree.second.isWatching(); });
    for (const auto& [root, tree] : state.trees) {
        if (key.startsWith(root) && state.added.contains(root)) {
            return true;
        }
    }
    const auto listen = [&state, key](const QString& path, bool wasWritten) {
        if (path.isEmpty() || state.matters(key + path, wasWritten)) {
            state.tell();
        }
    };
    return state.trees.try_emplace(key, folder, listen).first->second.isWatching() ||
           !entriesOfFolder(folder);
}

void FolderWatch::dropOthers() {
    std::erase_if(m_state->trees, [this](const auto& tree) { return !m_state->added.contains(tree.first); });
    m_state->earlier = std::exchange(m_state->added, {});
}

} // namespace diorama
