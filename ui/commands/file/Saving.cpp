#include "ui/commands/file/Saving.h"

#include "core/document/Preferences.h"
#include "core/os/FileNames.h"
#include "ui/dialogs/Questions.h"
#include "ui/import_export/AssetWait.h"
#include "ui/import_export/Exports.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/workspace/Document.h"

#include <QDir>
#include <QFileInfo>
#include <QWidget>

namespace diorama {
namespace {

/// Whether all the work on an untitled scene is out of sight in its history, which goes with the window.
bool hasOnlyUndoneWork(const RoomConnection& connection) {
    const History& history = connection.session().draft().history;
    return connection.file().path().isEmpty() && connection.room().isPrivate() && history.size() > 0 &&
           history.current().isNull();
}

} // namespace

QString sceneFileFilter() {
    return Saving::tr("Diorama scenes (*.diorama)");
}

QString usualFolder(const Document& document) {
    const QString file = document.file().path().isEmpty() ? recentFiles().value(0) : document.file().path();
    return file.isEmpty() ? QDir::currentPath() : QFileInfo(file).path();
}

QString suggestedPath(const Document& document, const QString& suffix) {
    const QString& file = document.file().path();
    // A room's name is only text.
    const QString name = file.isEmpty() ? fileStemFrom(document.title().replace(u'/', u'-'))
                                        : QFileInfo(file).completeBaseName();
    return QDir(usualFolder(document)).filePath(name + u'.' + suffix);
}

Saving::Saving(Document& document, QWidget* window) : m_document(document), m_window(window) {}

void Saving::save(const Then& then) {
    if (m_document.file().path().isEmpty()) {
        saveAs(then);
    } else {
        afterAssets([this, then] { m_document.file().inspect([this, then] { saveOverOwnFile(then); }); });
    }
}

void Saving::saveAs(const Then& then) {
    const QString path = askWhereToSave(m_window, tr("Save As"), suggestedPath(m_document, "diorama"),
                                        sceneFileFilter(), "diorama");
    if (path.isEmpty()) {
        return;
    }
    if (path == m_document.file().path()) {
        save(then);
    } else {
        afterAssets([=, this] { write(path, then); });
    }
}

void Saving::afterAssets(const Then& then) {
    whenAssetsHaveCome(m_document.session(), m_window, tr("Save Without Them"), then);
}

void Saving::saveOverOwnFile(const Then& then) {
    LinkedFile& file = m_document.file();
    if (!file.state().wouldBeLostBySaving()) {
        write(file.path(), then);
        return;
    }
    QList<Choice> choices{{tr("Save As…"), [=, this] { saveAs(then); }},
                          {tr("Save Over It"), [=, this, path = file.path()] { write(path, then); }}};
    if (file.state().changed) {
        choices.prepend({tr("Take Changes and Save"),
                         [=, this] { m_document.takeFileChanges([=, this] { save(then); }); }});
    }
    ask(m_window, tr("%1 has changed on disk").arg(file.name()),
        file.state().changed ? tr("Its changes are not in this scene, and saving over it would lose them.")
                             : file.state().damage,
        choices);
}

void Saving::write(const QString& path, const Then& then) {
    const bool isNewFile = path != m_document.file().path();
    m_document.file().save(path, [=, this](const Result<QString>& written) {
        if (!written) {
            ask(m_window, tr("The scene was not saved"), written.error(),
                {{tr("Save As…"), [=, this] { saveAs(then); }}});
            return;
        }
        addRecentFile(path);
        if (!written->isEmpty()) {
            m_document.workspace().notices().post(
                {tr("Saved, but nobody here has the models or pictures of %1.").arg(*written)});
        }
        emit saved(isNewFile);
        if (then) {
            then();
        }
    });
}

bool Saving::mayCutOffGuests() {
    const int guests = m_document.connection().host().guests();
    return guests == 0 ||
           confirm(
               m_window, tr("Stop hosting “%1”?").arg(m_document.connection().room().name()),
               tr("%n guest(s) will be cut off. They can go on editing, and their work is merged when you "
                  "host the room again.",
                  nullptr, guests),
               tr("Stop Hosting"));
}

bool Saving::mayStopImport() {
    return !m_tasks || !m_tasks->isImporting() ||
           confirm(m_window, tr("Stop the import?"),
                   tr("A model or a picture is still being read, and is not in the scene yet."),
                   tr("Stop Importing"));
}

void Saving::whenFreeToLeave(const Then& then) {
    finishTyping(*m_window);
    const RoomConnection& connection = m_document.connection();
    if (connection.file().isSaving()) {
        connect(
            &connection.file(), &LinkedFile::savesFinished, this, [=, this] { whenFreeToLeave(then); },
            Qt::SingleShotConnection);
        return;
    }
    if (waitsForExports([=, this] { whenFreeToLeave(then); }) || !mayStopImport()) {
        return;
    }
    if (connection.room().isPrivate() && connection.hasOthers()) {
        // The last of this person's windows on the scene asks.
        then();
    } else if (mayCutOffGuests()) {
        whenSaved(then);
    }
}

bool Saving::waitsForExports(const Then& then) {
    if (!m_exports || !m_exports->isRepeating()) {
        return false;
    }
    m_exports->whenRepeated(then);
    return true;
}

void Saving::whenSaved(const Then& then) {
    const RoomConnection& connection = m_document.connection();
    if (hasOnlyUndoneWork(connection)) {
        ask(m_window, tr("Give up the undone steps?"),
            tr("Every step in “%1” is undone, and would be lost. To keep them, redo them and save.")
                .arg(m_document.title()),
            {{tr("Give Them Up"), then}});
        return;
    }
    if (!connection.isModified()) {
        then();
        return;
    }
    // The scene can be edited while it is exported, so it is looked at again afterwards.
    const auto afterSave = [=, this] {
        if (!waitsForExports([=, this] { whenSaved(then); })) {
            then();
        }
    };
    ask(m_window, tr("Save the changes to “%1”?").arg(m_document.title()),
        connection.room().isPrivate() ? tr("They are lost unless you save them.")
                                      : tr("The room keeps them, but they are not in a file."),
        {{tr("&Save"), [=, this] { save(afterSave); }}, {tr("&Don't Save"), then}});
}

} // namespace diorama
