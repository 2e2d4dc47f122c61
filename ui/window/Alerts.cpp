#include "ui/window/Alerts.h"

#include "ui/dialogs/ConflictsDialog.h"
#include "ui/window/document/Document.h"
#include "ui/workspace/People.h"

namespace diorama {

Alerts::Alerts(Document& document, Banners& banners) : m_document(document), m_banners(banners) {
    document.workspace().actions().add({"room.conflicts",
                                        tr("Show Conflicts…"),
                                        {Menu::Room, 20},
                                        "",
                                        "warning",
                                        [this] { showConflicts(); },
                                        [&document] { return !document.visit().conflicts().isEmpty(); }});
    connect(&document, &Document::changed, this, &Alerts::refresh);
}

void Alerts::refresh() {
    m_banners.set("link", aboutLink());
    m_banners.set("disk", aboutDisk());
    m_banners.set("file", aboutFile());
    m_banners.set("notice", aboutNotice());
    m_banners.set("merges", aboutMerges());
    if (m_conflicts) {
        const QList<Conflict> conflicts = m_document.visit().conflicts();
        if (conflicts.isEmpty()) {
            m_conflicts->close();
        } else if (std::exchange(m_listedConflicts, conflicts.size()) != conflicts.size()) {
            m_conflicts->setConflicts(conflicts);
        }
    }
}

std::optional<Banner> Alerts::aboutLink() const {
    const SessionStatus& status = m_document.session().status();
    if (status.link != Link::Offline) {
        return std::nullopt;
    }
    return Banner{Banner::Tone::Warning,
                  (status.isWatching
                       ? tr("The scene stands still until the link is back. %1")
                       : tr("You are editing alone, and your work is merged when the link is back. %1"))
                      .arg(status.linkProblem),
                  {{tr("Reconnect"), [this] { m_document.visit().reconnect(); }}}};
}

std::optional<Banner> Alerts::aboutDisk() const {
    const QString& problem = m_document.session().status().diskProblem;
    if (problem.isEmpty()) {
        return std::nullopt;
    }
    return Banner{
        Banner::Tone::Warning,
        tr("Your work is not being kept on this computer, so a crash could lose it. %1").arg(problem)};
}

std::optional<Banner> Alerts::aboutFile() const {
    const LinkedFile& file = m_document.file();
    if (!file.state().damage.isEmpty()) {
        return Banner{Banner::Tone::Warning, tr("%1 has changed on disk, and can no longer be read. %2")
                                                 .arg(file.name(), file.state().damage)};
    }
    if (!file.state().changed) {
        return std::nullopt;
    }
    return Banner{
        Banner::Tone::Offer,
        tr("%1 has changed on disk. You can take its changes as one step, and undo that.").arg(file.name()),
        {{tr("Take Changes"), [this] { m_document.file().takeChanges(); }},
         {tr("Discard Them"), [this] { m_document.file().ignoreChanges(); }}}};
}

std::optional<Banner> Alerts::aboutNotice() const {
    const QList<Notice>& notices = m_document.visit().notices();
    if (notices.isEmpty()) {
        return std::nullopt;
    }
    return Banner{
        Banner::Tone::Warning,
        notices.first().text,
        {{tr("Dismiss"), [this, topic = notices.first().topic] { m_document.visit().dismiss(topic); }}}};
}

std::optional<Banner> Alerts::aboutMerges() {
    const QList<MergeReport>& merges = m_document.visit().merges();
    const qsizetype conflicts = m_document.visit().conflicts().size();
    if (merges.isEmpty() && conflicts == 0) {
        return std::nullopt;
    }
    if (conflicts > 0) {
        return Banner{Banner::Tone::Warning,
                      tr("Your offline work was merged, with %n conflict(s).", nullptr, int(conflicts)),
                      {{tr("Show…"), [this] { showConflicts(); }}}};
    }
    return Banner{Banner::Tone::Warning,
                  tr("Your offline work could not be merged: %1. Your scene is kept in %2.")
                      .arg(merges.first().failure, merges.first().recoveryFile),
                  {{tr("Dismiss"), [this] { m_document.visit().dismissFailure(); }}}};
}

void Alerts::showConflicts() {
    if (!m_conflicts) {
        m_conflicts = new ConflictsDialog(m_banners.window());
        m_conflicts->setAttribute(Qt::WA_DeleteOnClose);
        m_listedConflicts = 0;
        connect(m_conflicts, &ConflictsDialog::mineChosen, this, [this](qsizetype row, qsizetype count) {
            // A watcher's Edit would be refused, and by then the conflict and its recovery file are gone.
            if (m_document.workspace().people().allowsEditing()) {
                m_document.visit().useMine(row, count);
            }
        });
        connect(m_conflicts, &QDialog::accepted, this, [this] { m_document.visit().dismissConflicts(); });
    }
    m_conflicts->show();
    m_conflicts->raise();
    refresh();
}

} // namespace diorama
