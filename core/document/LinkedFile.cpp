#include "core/document/LinkedFile.h"

#include "core/assets/SceneAssets.h"
#include "core/base/JobRunner.h"
#include "core/document/Baselines.h"
#include "core/edit/merge/Blame.h"
#include "core/edit/merge/ThreeWay.h"
#include "core/os/FileStatus.h"
#include "core/os/Files.h"
#include "core/os/Memory.h"
#include "core/session/Session.h"
#include "core/store/SceneFile.h"

#include <QFileInfo>

namespace diorama {
namespace {

std::optional<OpenedFile> loadBaseline(const QString& path, const RoomAddress& room) {
    for (const Baseline& baseline : baselinesIn(room.storageName())) {
        if (path.isEmpty() ? QFileInfo::exists(baseline.file) : idOfFile(baseline.file) == idOfFile(path)) {
            const auto saved = baseline.scene();
            return saved ? std::optional(OpenedFile{path.isEmpty() ? baseline.file : path, *saved})
                         : std::nullopt;
        }
    }
    return std::nullopt;
}

/// The folder that the file is in or, while that is gone, the nearest one above it.
QString nearestFolderOf(const QString& file) {
    QFileInfo folder(QFileInfo(file).absolutePath());
    while (!folder.isDir() && !folder.isRoot()) {
        folder.setFile(folder.absolutePath());
    }
    return folder.filePath();
}

} // namespace

LinkedFile::LinkedFile(Session& session) : m_session(session), m_jobs(std::make_unique<JobRunner>()) {
    // Programs write a file in several steps.
    m_quiet.setInterval(std::chrono::milliseconds(200));
    m_quiet.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive()) {
            m_quiet.start();
        }
    });
    connect(&m_quiet, &QTimer::timeout, this, &LinkedFile::lookAgain);
    watch();
}

LinkedFile::~LinkedFile() = default;

QString LinkedFile::name() const {
    return QFileInfo(m_path).fileName();
}

std::optional<OpenedFile> LinkedFile::asOpened() const {
    return m_path.isEmpty() ? std::nullopt : std::optional(OpenedFile{m_path, m_state.saved});
}

void LinkedFile::link(const QString& path, const Scene& saved) {
    adopt(path, {.saved = saved});
    const auto record = [path, room = m_session.room(), saved] {
        const QByteArray json = sceneToJson(saved);
        recordBaseline(path, room, saved, json);
        returnFreeMemory();
        return digestOf(json);
    };
    m_jobs->run(record, [this, version = m_version](Digest bytes) {
        m_state.bytes = version == m_version ? bytes : m_state.bytes;
        inspect();
    });
}

void LinkedFile::relink(const QString& path, const std::function<void(bool)>& done) {
    m_jobs->run([path, room = m_session.room()] { return loadBaseline(path, room); },
                [this, done, version = m_version](const std::optional<OpenedFile>& found) {
                    if (found && version == m_version) {
                        adopt(found->path, {.saved = found->scene});
                        inspect();
                    }
                    done(!m_path.isEmpty());
                });
}

void LinkedFile::unlink() {
    m_path.clear();
    m_state = {};
    ++m_version;
    m_claim.reset();
    m_session.noteSaved({}, {});
    m_jobs->run([room = m_session.room()] { forgetBaselines(room.storageName()); });
    watch();
    emit changed();
}

void LinkedFile::followRoom() {
    if (m_claim) {
        m_claim = std::make_unique<FileClaim>(m_path, m_session.room());
    }
}

void LinkedFile::inspect(const std::function<void()>& done) {
    const auto look = [path = m_path, room = m_session.room(), model = m_session.model(), known = m_state] {
        return path.isEmpty() ? known : inspectFile(path, room, model, known);
    };
    m_jobs->run(look, [this, done, version = m_version](const FileState& state) {
        if (version != m_version) {
            inspect(done);
            return;
        }
        if (!m_path.isEmpty()) {
            adopt(m_path, state);
        }
        if (done) {
            done();
        }
    });
}

void LinkedFile::save(const QString& path, const std::function<void(const Result<QString>&)>& done) {
    const Scene scene = m_session.draft().scene;
    ++m_saves;
    emit changed();
    const auto write = [path, scene] {
        const Result<QByteArray> bytes = sceneFileBytes(scene, path);
        const QByteArray json = bytes.value_or(QByteArray());
        const Result<QString> written =
            bytes
                .and_then(
                    [&](const auto&) { return writeSceneFile(path, scene, json, Blobs::ofThisMachine()); })
                .map([&] { return whatLacksAssets(scene, Blobs::beside(path)); });
        return std::tuple(written, json, digestOf(json));
    };
    m_jobs->run(write, [this, path, scene, done](const auto& outcome) {
        const auto& [written, json, bytes] = outcome;
        --m_saves;
        if (written) {
            // The file is safe without its baseline, and a full disk has a warning of its own.
            m_jobs->run(std::bind_front(recordBaseline, path, m_session.room(), scene, json));
            adopt(path, {.saved = scene, .bytes = bytes});
        }
        emit changed();
        done(written);
        if (!isSaving()) {
            emit savesFinished();
        }
    });
}

void LinkedFile::linkWhenApplied(EditId id, const QString& path, const Scene& saved,
                                 const std::function<void()>& done) {
    auto* waiting = new QObject(this);
    connect(&m_session, &Session::settled, waiting, [=, this](const Outcome& outcome) {
        if (outcome.id != id) {
            return;
        }
        waiting->deleteLater();
        if (outcome.effect != Outcome::Effect::Refused) {
            link(path, saved);
            if (done) {
                done();
            }
        }
    });
}

Result<> LinkedFile::takeChanges(const std::function<void(qsizetype)>& done) {
    if (!m_state.changed) {
        return {};
    }
    const Scene taken = *m_state.changed;
    const Model draft = m_session.draft();
    return mergeScenes(m_state.saved, draft.scene, taken).map([&](MergedScene merged) {
        nameOtherAuthors(merged.conflicts, draft, draft.scene, {});
        const Amend edit{difference(draft.scene, merged.scene), Verb::TakeFileChanges, merged.conflicts};
        linkWhenApplied(m_session.submit(edit), m_path, taken,
                        [done, count = edit.conflicts.size()] { done(count); });
    });
}

void LinkedFile::ignoreChanges() {
    if (m_state.changed) {
        link(m_path, Scene(*m_state.changed));
    }
}

void LinkedFile::adopt(const QString& path, const FileState& state) {
    const bool isAnotherFile = path != m_path;
    const bool isAnotherScene = state.saved.digest() != m_state.saved.digest();
    m_path = path;
    m_state = state;
    ++m_version;
    if (isAnotherFile) {
        m_claim = std::make_unique<FileClaim>(path, m_session.room());
    }
    if (isAnotherFile || isAnotherScene) {
        m_session.noteSaved(path, state.saved.digest());
    }
    watch();
    emit changed();
}

void LinkedFile::watch() {
    // A file that is replaced or removed drops out of the watcher, and a folder tells when it is back.
    QStringList paths{baselineFolder().value_or(QString())};
    if (!m_path.isEmpty()) {
        paths += {m_path, nearestFolderOf(m_path), nearestFolderOf(realPathOf(m_path))};
    }
    QMap<QString, quint64> wanted;
    for (const QString& path : std::as_const(paths)) {
        if (const auto status = statusOf(path)) {
            wanted.insert(path, status->inode);
        }
    }
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    bool hasNewWatch = false;
    for (const QString& path : watched) {
        // A removed folder that some shell is still in stays watched, though another has taken its name.
        if (wanted.value(path) != m_inodes.value(path)) {
            m_watcher.removePath(path);
        }
    }
    for (const auto& [path, inode] : wanted.asKeyValueRange()) {
        if (!watched.contains(path) || inode != m_inodes.value(path)) {
            // One that has gone again meanwhile needs another look just as much.
            hasNewWatch = m_watcher.addPath(path) || !QFileInfo::exists(path) || hasNewWatch;
        }
    }
    m_inodes = wanted;
    // Nothing has told of what happened between the last look and now.
    if (hasNewWatch && !m_path.isEmpty() && !m_quiet.isActive()) {
        m_quiet.start();
    }
}

void LinkedFile::lookAgain() {
    if (!m_path.isEmpty()) {
        inspect();
    } else if (m_session.isReady() && m_session.room().isPrivate()) {
        // Another window on the same untitled scene may have given it a file.
        relink({}, [](bool) {});
    }
}

} // namespace diorama
