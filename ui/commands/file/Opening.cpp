#include "ui/commands/file/Opening.h"

#include "core/document/Preferences.h"
#include "ui/commands/file/NewInstance.h"
#include "ui/commands/file/Saving.h"
#include "ui/dialogs/Questions.h"
#include "ui/widgets/PlainText.h"
#include "ui/workspace/Document.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>

namespace diorama {

Opening::Opening(Document& document, Saving& saving, QWidget* window)
    : m_document(document), m_saving(saving), m_window(window) {}

void Opening::enter(const Destination& destination) {
    m_saving.whenFreeToLeave([=, this] { m_document.enter(destination); });
}

void Opening::rejoin(const RoomAddress& room) {
    m_saving.whenFreeToLeave([=, this] {
        if (const auto file = m_document.file().asOpened()) {
            m_document.enter(Destination::of(*file, room));
        }
    });
}

void Opening::leaveRoom() {
    if (!m_document.session().isReady()) {
        m_document.enter(Destination());
    } else if (m_saving.mayStopImport() && m_saving.mayCutOffGuests()) {
        m_document.enter({.seed = m_document.session().draft(), .file = m_document.file().asOpened()});
    }
}

void Opening::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open"), usualFolder(m_document),
                                                      sceneFileFilter() + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void Opening::open(const QString& path) {
    m_reader.run([path] { return openFile(path); },
                 [this](const Result<OpenedFile>& file) {
                     if (file) {
                         addRecentFile(file->path);
                         place(*file);
                     } else {
                         tell(m_window, tr("The file could not be opened"), file.error());
                     }
                 });
}

void Opening::place(const OpenedFile& file) {
    const QString name = QFileInfo(file.path).fileName();
    const QString own = m_document.file().path();
    if (!own.isEmpty() && idOfFile(own) == idOfFile(file.path)) {
        m_document.workspace().notices().post({tr("%1 is already open in this window.").arg(name)});
        m_document.file().inspect();
        emit openedInPlace();
    } else if (m_document.connection().hasOthers() || m_document.connection().hasAudience()) {
        ask(m_window, tr("Open %1 for everyone?").arg(name),
            tr("Others are in this room. Opening it for everyone replaces the scene for them too, in one "
               "step that can be undone."),
            {{tr("In a &New Window"),
              [&] { startInstance(m_window, m_document.session().givenName(), file.path); }},
             {tr("For &Everyone"), [&] { openForEveryone(file); }}});
    } else {
        m_saving.whenFreeToLeave([=, this] { m_document.enter(Destination::of(file)); });
    }
}

void Opening::openForEveryone(const OpenedFile& file) {
    LinkedFile* linked = &m_document.file();
    const Open edit{.scene = file.scene, .fileName = QFileInfo(file.path).fileName()};
    linked->linkWhenApplied(m_document.workspace().submit(edit), file.path, file.scene);
    emit openedInPlace();
}

QMenu* Opening::makeRecentMenu() {
    auto* menu = new QMenu(tr("Open &Recent"), m_window);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const QStringList paths = recentFiles();
        for (const QString& path : paths) {
            const QFileInfo file(path);
            const QString folder = menu->fontMetrics().elidedText(file.path(), Qt::ElideMiddle, 320);
            menu->addAction(withoutMnemonics(file.fileName() + u'\t' + folder), this,
                            [this, path] { open(path); });
        }
        menu->addSeparator();
        menu->addAction(tr("Clear the List"), clearRecentFiles)->setEnabled(!paths.isEmpty());
    });
    return menu;
}

} // namespace diorama
