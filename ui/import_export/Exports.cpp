#include "ui/import_export/Exports.h"

#include "core/session/Session.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/AssetWait.h"
#include "ui/import_export/ExportDialog.h"
#include "ui/workspace/past/PastView.h"

namespace diorama {

const Export* KnownExports::onSaveTo(const QString& path) const {
    const auto found = std::ranges::find(onSave, path, &Export::path);
    return found == onSave.end() ? nullptr : &*found;
}

bool KnownExports::hasRoomOnSave(const Export& wanted) const {
    return wanted.keys.size() <= maxRememberedKeys &&
           (onSave.size() < maxExportsOnSave || onSaveTo(wanted.path));
}

Exports::Exports(ImportExportContext& context, std::function<QString(const QString&)> suggestPath)
    : m_context(context), m_suggestPath(std::move(suggestPath)) {
    // Queued, since the queue tells of a task's end before that task has reported.
    connect(&context.tasks, &TaskQueue::changed, this, &Exports::followTasks, Qt::QueuedConnection);
}

Exports::~Exports() {
    startDue();
}

void Exports::resume(const KnownExports& known) {
    startDue();
    const auto before = std::exchange(m_files, {});
    const auto takeUp = [&](const Export& each) {
        // A run that is still under way knows best what the file holds.
        const auto running = m_context.tasks.isExporting() ? before.value(each.path) : nullptr;
        m_files.insert(each.path,
                       running ? running : std::make_shared<ExportedFile>(ExportedFile{each.written}));
    };
    m_known = known;
    if (m_known.last) {
        takeUp(*m_known.last);
    }
    std::ranges::for_each(m_known.onSave, takeUp);
    m_context.workspace.actions().refresh();
}

void Exports::catchUp(const QList<Export>& onSave) {
    if (!isRepeating() && !m_context.tasks.isExporting()) {
        resume({m_known.last, onSave});
    }
}

QString Exports::suggestionFor(const QString& suffix) const {
    if (m_known.last && (suffix.isEmpty() || suffixOf(m_known.last->path) == suffix)) {
        return m_known.last->path;
    }
    const auto alike =
        std::ranges::find(m_known.onSave, suffix, [](const Export& each) { return suffixOf(each.path); });
    return alike != m_known.onSave.end() ? alike->path : m_suggestPath(suffix.isEmpty() ? "glb" : suffix);
}

void Exports::choose(const QString& title, const QList<Key>& keys, const QString& suffix) {
    const auto chosen = askHowToExport(m_context.window, title, {suggestionFor(suffix), keys}, m_known);
    if (!chosen) {
        return;
    }
    const Export& wanted = chosen->wanted;
    // It repeats again once it has worked with its new options.
    setOnSave(wanted, false);
    m_known.last = wanted;
    m_files.insert(wanted.path, std::make_shared<ExportedFile>(ExportedFile{.isChosen = true}));
    m_context.workspace.actions().refresh();
    exportDraft(wanted, chosen->repeatsOnSave);
}

void Exports::repeatLast() {
    if (m_known.last) {
        exportDraft(*m_known.last, false);
    }
}

void Exports::exportDraft(const Export& wanted, bool startsRepeating) {
    const auto file = m_files.value(wanted.path);
    const auto done = [=, this](const ExportOutcome& outcome) {
        if (!outcome.notices) {
            tell(m_context.window, tr("The scene was not exported"), outcome.notices.error());
            return;
        }
        if (m_files.value(wanted.path) == file) {
            if (startsRepeating) {
                setOnSave(wanted, true);
            }
            noteWritten(wanted.path, outcome.written);
        }
        m_context.report(tr("Exported %1").arg(QFileInfo(wanted.path).fileName()), *outcome.notices);
    };
    const auto run = [=, this] {
        const Workspace& workspace = m_context.workspace;
        // A save may end, and start an export, after one has begun to look at an earlier step.
        workspace.pastView().end();
        m_isRepeating = m_isRepeating || startsRepeating;
        runExport(m_context.tasks,
                  {wanted, file, workspace.draft().scene, workspace.shown(), m_suggestPath("diorama")}, done);
    };
    auto* session = qobject_cast<Session*>(&m_context.workspace.shared());
    session ? whenAssetsHaveCome(*session, m_context.window, tr("Export Without Them"), run) : run();
}

void Exports::noteWritten(const QString& path, const QByteArray& written) {
    if (m_known.last && m_known.last->path == path) {
        m_known.last->written = written;
    }
    for (Export& each : m_known.onSave) {
        each.written = each.path == path ? written : each.written;
    }
    emit changed();
}

void Exports::setOnSave(const Export& wanted, bool repeats) {
    const bool didRepeat =
        m_known.onSave.removeIf([&](const Export& each) { return each.path == wanted.path; }) > 0;
    if (repeats && m_known.hasRoomOnSave(wanted)) {
        m_known.onSave.append(wanted);
        if (!m_files.contains(wanted.path)) {
            m_files.insert(wanted.path, std::make_shared<ExportedFile>(ExportedFile{wanted.written}));
        }
    }
    if (repeats || didRepeat) {
        emit changed();
    }
}

void Exports::offerToRepeat(const QList<Export>& leftBehind) {
    if (leftBehind.isEmpty()) {
        return;
    }
    QStringList names;
    for (const Export& each : leftBehind) {
        names.append(QFileInfo(each.path).fileName());
    }
    const auto takeAlong = [this, leftBehind, scene = m_suggestPath("diorama")] {
        for (const Export& each : scene == m_suggestPath("diorama") ? leftBehind : QList<Export>()) {
            setOnSave(each, true);
        }
    };
    m_context.workspace.notices().post(
        {tr("Saving under the new name does not export %1.").arg(names.join(", ")),
         tr("Export on Save Here Too"), takeAlong});
}

void Exports::repeatOnSave(const Scene& saved) {
    if (!m_known.onSave.isEmpty() || m_isRepeating) {
        m_due = saved;
        m_duePath = m_suggestPath("diorama");
        followTasks();
    }
}

void Exports::startDue() {
    const std::optional<Scene> saved = std::exchange(m_due, std::nullopt);
    for (const Export& wanted : saved ? m_known.onSave : QList<Export>()) {
        const auto file = m_files.value(wanted.path);
        m_isRepeating = true;
        runExport(m_context.tasks, {wanted, file, *saved, std::nullopt, m_duePath},
                  [=, this](const ExportOutcome& outcome) {
                      if (outcome.notices && m_files.value(wanted.path) == file) {
                          noteWritten(wanted.path, outcome.written);
                      }
                      reportRepeat(wanted, outcome.notices);
                  });
    }
}

void Exports::reportRepeat(const Export& wanted, const Result<QStringList>& notices) {
    const QString name = QFileInfo(wanted.path).fileName();
    if (notices) {
        m_context.report(tr("Exported %1").arg(name), {});
        return;
    }
    const QString heading = tr("The scene was saved, but %1 was not exported").arg(name);
    if (std::function<void()> leave = std::exchange(m_whenRepeated, nullptr)) {
        // A passing notice would go with the window.
        tell(m_context.window, heading, notices.error());
        whenRepeated(std::move(leave));
    } else {
        m_context.workspace.notices().post({heading + u'\n' + notices.error(), tr("Stop Exporting It"),
                                            [=, this] { setOnSave(wanted, false); }});
    }
}

void Exports::whenRepeated(std::function<void()> then) {
    m_whenRepeated = std::move(then);
    QMetaObject::invokeMethod(this, &Exports::followTasks, Qt::QueuedConnection);
}

void Exports::followTasks() {
    if (m_context.tasks.isExporting()) {
        return;
    }
    m_isRepeating = false;
    startDue();
    if (!m_isRepeating && m_whenRepeated) {
        std::exchange(m_whenRepeated, nullptr)();
    }
}

} // namespace diorama
