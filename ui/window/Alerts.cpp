#include "ui/window/Alerts.h"

#include "ui/commands/file/NewInstance.h"
#include "ui/dialogs/ConflictWords.h"
#include "ui/dialogs/ConflictsDialog.h"
#include "ui/dialogs/ProxyLoginDialog.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/People.h"

#include <QAction>

namespace diorama {

Alerts::Alerts(Document& document, Banners& banners) : m_document(document), m_banners(banners) {
    document.workspace().actions().add({"room.conflicts",
                                        tr("Show Conflicts…"),
                                        {Menu::Room, 20},
                                        "",
                                        "warning",
                                        [this] { showConflicts(); },
                                        [&document] { return !document.session().conflicts().isEmpty(); }});
    connect(&document, &Document::changed, this, &Alerts::refresh);
}

void Alerts::refresh() {
    m_banners.set("link", aboutLink());
    m_banners.set("disk", aboutDisk());
    m_banners.set("file", aboutFile());
    m_banners.set("notice", aboutNotice());
    m_banners.set("unmerged", aboutUnmergedWork());
    const QList<Conflict> conflicts = m_document.session().conflicts();
    m_banners.set("conflicts", aboutConflicts(conflicts));
    if (m_conflicts && conflicts.isEmpty()) {
        std::exchange(m_conflicts, nullptr)->close();
    } else if (m_conflicts) {
        m_conflicts->setConflicts(conflicts, m_document.session().draft().scene);
    }
}

std::optional<Banner> Alerts::aboutLink() const {
    const SessionStatus& status = m_document.session().status();
    if (status.link != Link::Offline || m_document.session().role() == RoomRole::Removed) {
        return std::nullopt;
    }
    const auto reconnect = [this] { m_document.connection().reconnect(); };
    return Banner{Banner::Tone::Warning,
                  (status.isWatching
                       ? tr("The scene stands still until the connection is back. %1")
                       : tr("You are editing alone, and your work is merged when the connection is back. %1"))
                      .arg(status.linkProblem),
                  proxyLoginChoices(m_banners.window(), reconnect) +
                      QList<Choice>{{tr("Reconnect"), reconnect}}};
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
        {{tr("Take Changes"), [this] { m_document.takeFileChanges(); }},
         {tr("Discard Them"), [this] { m_document.file().ignoreChanges(); }}}};
}

std::optional<Banner> Alerts::aboutNotice() const {
    const QList<Notice>& notices = m_document.connection().notices().all();
    if (notices.isEmpty()) {
        return std::nullopt;
    }
    const Notice::Topic topic = notices.first().topic;
    const Choice dismiss{tr("Dismiss"), [this, topic] { m_document.connection().notices().dismiss(topic); }};
    // With the rules stored, this link has worked before, so it is not mistyped.
    if (topic == Notice::Topic::Secret && m_document.session().model().rules) {
        QAction* join = m_document.workspace().actions().find("room.join");
        return Banner{
            Banner::Tone::Warning,
            tr("The others use another link. If the room got a new one while you were away, ask to be "
               "let in again. Your work is then merged."),
            {{join->text(), [join] { join->trigger(); }}, dismiss}};
    }
    return Banner{Banner::Tone::Warning, notices.first().text, {dismiss}};
}

std::optional<Banner> Alerts::aboutUnmergedWork() {
    const QList<MergeReport>& unmerged = m_document.connection().unmerged().reports();
    if (unmerged.isEmpty()) {
        return std::nullopt;
    }
    const Choice open{tr("Open Mine"), [this] { openUnmergedWork(); }};
    const auto dismiss = [this] { m_document.connection().unmerged().dismiss(); };
    if (!unmerged.first().otherProject) {
        return Banner{Banner::Tone::Warning,
                      (unmerged.first().isForbidden
                           ? tr("The room has refused some of your work: %1. Your scene is kept in %2.")
                           : tr("Your offline work could not be merged: %1. Your scene is kept in %2."))
                          .arg(unmerged.first().failure, unmerged.first().recoveryFile),
                      {open, {tr("Dismiss"), dismiss}}};
    }
    const auto combine = [this] {
        if (m_document.workspace().people().allowsEditing()) {
            m_document.connection().unmerged().combine();
        }
    };
    return Banner{Banner::Tone::Warning,
                  tr("This room holds another project, so yours was not mixed into it. Yours is kept under "
                     "Room > Stored Rooms."),
                  {{tr("Keep Apart"), dismiss}, open, {tr("Combine"), combine}}};
}

void Alerts::openUnmergedWork() {
    RoomConnection& connection = m_document.connection();
    if (const std::optional<RoomAddress> room = connection.unmerged().room()) {
        startInstance(m_banners.window(), connection.session().givenName(), {}, room);
        connection.unmerged().dismiss();
    } else {
        m_document.workspace().notices().post(
            {tr("Your scene is open in another window, or could not be stored.")});
    }
}

std::optional<Banner> Alerts::aboutConflicts(const QList<Conflict>& conflicts) {
    if (conflicts.isEmpty()) {
        return std::nullopt;
    }
    return Banner{
        Banner::Tone::Warning, wordsFor(conflicts).summary, {{tr("Show…"), [this] { showConflicts(); }}}};
}

void Alerts::showConflicts() {
    if (m_document.session().conflicts().isEmpty()) {
        return;
    }
    if (!m_conflicts) {
        QWidget* window = m_banners.window();
        m_conflicts = new ConflictsDialog(window);
        m_conflicts->setAttribute(Qt::WA_DeleteOnClose);
        connect(m_conflicts, &ConflictsDialog::objectChosen, this, &Alerts::showObject);
        connect(m_conflicts, &ConflictsDialog::answered, this, [this](const Resolve& resolve) {
            m_document.workspace().submit(resolve);
            refresh();
        });
        refresh();
        // In a corner, since the middle of the window is where a click on a row shows its object.
        m_conflicts->adjustSize();
        const QPoint corner = window->mapToGlobal(window->rect().bottomRight());
        m_conflicts->move(corner - m_conflicts->rect().bottomRight() - QPoint(8, 32));
    }
    m_conflicts->show();
    m_conflicts->raise();
}

void Alerts::showObject(const Node& node) {
    Workspace& workspace = m_document.workspace();
    // With nothing selected, the inspector shows the environment.
    if (node.key == environmentKey) {
        workspace.selection().clear();
    } else if (workspace.shown().contains(node.key)) {
        workspace.selection().set({node.key});
        workspace.actions().find("view.frameSelection")->trigger();
    } else {
        workspace.selection().clear();
        workspace.notices().post({tr("“%1” is not in the scene now.").arg(displayName(node))});
    }
}

} // namespace diorama
