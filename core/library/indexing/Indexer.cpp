#include "core/library/indexing/Indexer.h"

#include "core/base/Ids.h"
#include "core/library/index/CopyIndex.h"
#include "core/library/index/FolderList.h"
#include "core/os/FileStatus.h"
#include "core/os/Priority.h"

#include <QDir>

namespace diorama {
namespace {

using std::chrono::milliseconds;

/// Changes come in bursts.
constexpr milliseconds settlingTime{200};
/// Scans that changes cause take at most one part in this many of the time.
constexpr int scanRestFactor = 10;
/// Nothing tells of a drive that is plugged in, nor of folders beyond the number that the system watches.
constexpr std::chrono::seconds awayInterval{2};
constexpr std::chrono::minutes unwatchedInterval{1};
/// Nor of what another machine does to the list of folders.
constexpr std::chrono::seconds listInterval{2};
constexpr qsizetype maxAwaited = 1000;
constexpr milliseconds reportInterval{50};

/// What the index keeps of a file, to tell whether it must be parsed again. Raise the number when the readers
/// change what they make of files, or a model that an older one called broken could never be picked.
quint64 stampOf(const FoundFile& model) {
    constexpr quint64 readersRevision = 1;
    return model.fingerprint + readersRevision;
}

QStringList withRequest(QStringList folders, const LibraryRequest& request) {
    if (request.kind == LibraryRequest::Kind::RemoveFolder) {
        folders.removeAll(request.path);
    } else if (request.kind == LibraryRequest::Kind::AddFolder && QFileInfo(request.path).isAbsolute() &&
               !folders.contains(request.path) && folders.size() < maxLibraryFolders) {
        folders.append(request.path);
    }
    return folders;
}

} // namespace

Indexer::Indexer(const Claim& claim, std::stop_token stop, Listener listener)
    : m_claim(claim), m_stop(std::move(stop)), m_listener(std::move(listener)),
      m_examiner([this](const Result<Findings>& findings) { attempt([&] { store(findings); }); }),
      m_watch([this] { scanSoon(std::max(settlingTime, m_scanTime * scanRestFactor)); }) {
    workInBackground();
    m_scanTimer.setSingleShot(true);
    m_scanTimer.callOnTimeout([this] { attempt([this] { scan(); }); });
    m_reportTimer.setSingleShot(true);
    m_reportTimer.callOnTimeout([this] { report(); });
    m_awayTimer.callOnTimeout([this] {
        if (std::ranges::any_of(m_away, [](const QString& path) { return !QDir(path).isEmpty(); })) {
            scanSoon(m_scanTime * scanRestFactor);
        }
    });
    m_awayTimer.setInterval(awayInterval);
    m_listTimer.callOnTimeout([this] { attempt([this] { followList(); }); });
    attempt([this] { open(); });
}

void Indexer::carryOut(const LibraryRequest& request) {
    m_requests.append(request.id);
    attempt([&] {
        if (request.kind == LibraryRequest::Kind::CheckIndex) {
            open();
        }
        // Another machine may have changed the list since it was last read.
        const auto listed = readFolderList(m_library);
        m_folders = listed.value_or(m_folders);
        if (withRequest(m_folders, request) != listed.value_or(QStringList())) {
            changeList([&](QStringList& folders) { folders = withRequest(folders, request); });
        }
        scanSoon({});
    });
}

void Indexer::attempt(const std::function<void()>& step) {
    if (m_hasFailed || m_stop.stop_requested()) {
        return;
    }
    try {
        step();
    } catch (const IndexFault& fault) {
        m_examiner.dismiss();
        m_queue.clear();
        m_index.reset();
        if (!m_claim.isCurrent()) {
            m_hasFailed = true;
            m_listener.failed({IndexFault::Kind::Displaced});
        } else if (fault.kind == IndexFault::Kind::Damaged && !std::exchange(m_isRebuilding, true)) {
            attempt([this] {
                m_claim.clearAway();
                removeIndex(m_claim.generation().indexFile());
                open();
            });
        } else {
            m_hasFailed = true;
            m_listener.failed(fault);
        }
    }
}

void Indexer::open() {
    m_reportTimer.stop();
    m_index.reset();
    const Result<QString> library = libraryFolder();
    if (!library) {
        throw IndexFault{.reason = library.error()};
    }
    m_library = *library;
    // Before anything is changed, in case a newer version wrote it.
    readFolderList(m_library);
    inheritIndex(m_claim, m_claim.generation().library);
    if (m_library != m_claim.generation().library) {
        m_listTimer.start(listInterval);
        // A home that has moved to a server brings its index along, which may be the damaged one.
        if (!m_isRebuilding) {
            inheritIndex(m_claim, m_library);
        }
    }
    m_index = std::make_unique<IndexWriter>(m_claim);
    m_claim.clearAway();
    m_known = m_index->models();
    m_volumes = m_index->volumes();
    if (const auto listed = readFolderList(m_library)) {
        m_folders = *listed;
    } else {
        // The list and the index each stand in for the other.
        m_folders = m_volumes.keys();
        m_folders.removeIf(
            [this](const QString& path) { return m_volumes[path].kind != Volume::Kind::Listed; });
        // Another machine's index may know more than an empty one.
        if (!m_folders.isEmpty()) {
            changeList([](QStringList& /*folders*/) {});
        }
    }
    m_news.status = {.revision = randomBits()};
    scanSoon({});
}

void Indexer::changeList(const std::function<void(QStringList&)>& change) {
    m_folders = changeFolderList(m_library, m_folders, [&](QStringList& folders) {
        m_claim.confirm();
        change(folders);
    });
}

void Indexer::followList() {
    if (const auto listed = readFolderList(m_library); listed && *listed != m_folders) {
        m_folders = *listed;
        scanSoon({});
    }
}

void Indexer::scanSoon(milliseconds delay) {
    if (!m_scanTimer.isActive() || m_scanTimer.remainingTimeAsDuration() > delay) {
        m_scanTimer.start(delay);
    }
}

void Indexer::scan() {
    const auto start = std::chrono::steady_clock::now();
    const auto watch = [this](const QString& folder) {
        if (!m_watch.add(folder)) {
            scanSoon(unwatchedInterval);
        }
    };
    const FolderScan found = survey(m_folders, m_volumes, watch, m_stop);
    if (m_stop.stop_requested()) {
        return;
    }
    m_watch.dropOthers();
    m_away = found.away.mid(0, maxAwaited);
    m_away.isEmpty() ? m_awayTimer.stop() : m_awayTimer.start();

    const auto examined = m_queue.empty() ? std::nullopt : std::optional(m_queue.front());
    reconcile(found);
    m_scanTime = std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() - start);

    LibraryStatus& status = m_news.status;
    status.folders.clear();
    for (const QString& folder : std::as_const(m_folders)) {
        status.folders.append({folder, found.isAway(folder)});
    }
    status.isFull = found.isFull;
    status.broken = std::ranges::count_if(std::as_const(m_known), &KnownFile::isBroken);
    status.done = status.isComplete && !m_queue.empty() ? 0 : status.done;
    m_news.answered += std::exchange(m_requests, {});

    // The file that is being parsed keeps its place at the front, if it is still wanted as it was.
    if (const auto same = std::ranges::find(m_queue, examined); same != m_queue.end()) {
        std::rotate(m_queue.begin(), same, std::next(same));
    } else {
        m_examiner.dismiss();
        proceed();
    }
    report();
}

void Indexer::reconcile(const FolderScan& found) {
    QHash<QString, quint64> fingerprints;
    const auto isUnchanged = [&](const std::pair<const QString&, const quint64&>& referenced) {
        auto fingerprint = fingerprints.constFind(referenced.first);
        fingerprint = fingerprint == fingerprints.cend()
                          ? fingerprints.insert(referenced.first, fingerprintOf(referenced.first))
                          : fingerprint;
        return *fingerprint == referenced.second;
    };
    QHash<QString, QString> folders;
    m_queue.clear();
    for (const FoundFile& model : found.models) {
        folders.insert(model.path, model.folder);
        const KnownFile known = m_known.value(model.path);
        if (known.fingerprint != stampOf(model) ||
            !std::all_of(known.referencedFiles.keyValueBegin(), known.referencedFiles.keyValueEnd(),
                         isUnchanged)) {
            m_queue.push_back(model);
        }
    }
    bool hasChanged = false;
    m_index->commit([&] {
        for (auto known = m_known.begin(); known != m_known.end();) {
            const QString& path = known.key();
            const bool isAway = !folders.contains(path);
            if (isAway && !found.isAway(path)) {
                m_index->remove(path);
                known = m_known.erase(known);
                hasChanged = true;
                continue;
            }
            if (const QString folder = folders.value(path, known->folder);
                folder != known->folder || isAway != known->isAway) {
                m_index->refile(path, folder, isAway);
                known->folder = folder;
                known->isAway = isAway;
                hasChanged = true;
            }
            ++known;
        }
        if (std::exchange(m_volumes, found.volumes) != found.volumes) {
            m_index->setVolumes(m_volumes);
        }
    });
    m_news.status.revision += hasChanged ? 1 : 0;
}

void Indexer::store(const Result<Findings>& findings) {
    if (!findings) {
        throw IndexFault{.reason = findings.error()};
    }
    const FoundFile model = m_queue.front();
    m_queue.pop_front();
    // A file that went away with its drive is not broken.
    if (statusOf(model.path)) {
        m_index->commit([&] {
            m_index->put({model.path, model.folder, model.bytes, false, *findings}, stampOf(model));
        });
        KnownFile& known = m_known[model.path];
        const bool isBroken = !findings->error.isEmpty();
        m_news.status.broken += int(isBroken) - int(known.isBroken);
        known = {model.folder, stampOf(model), findings->referencedFiles, false, isBroken};
        ++m_news.status.done;
        ++m_news.status.revision;
        ++m_parsed;
    } else {
        scanSoon(settlingTime);
    }
    proceed();
    if (m_queue.empty()) {
        report();
    } else if (!m_reportTimer.isActive()) {
        m_reportTimer.start(reportInterval);
    }
}

void Indexer::proceed() {
    m_queue.empty() ? m_examiner.dismiss() : m_examiner.examine(m_queue.front().path);
}

void Indexer::report() {
    m_reportTimer.stop();
    if (m_hasFailed || (m_queue.empty() && !m_requests.isEmpty())) {
        return;
    }
    LibraryStatus& status = m_news.status;
    status.models = m_known.size();
    status.total = status.done + qint64(m_queue.size());
    status.isComplete = m_queue.empty();
    m_isRebuilding &= !status.isComplete;
    if (std::exchange(m_reported, status) != status || !m_news.answered.isEmpty()) {
        m_listener.advanced(m_news, std::exchange(m_parsed, 0));
        m_news.answered.clear();
    }
}

} // namespace diorama
