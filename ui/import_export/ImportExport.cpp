#include "ui/import_export/ImportExport.h"

#include "core/import/Replace.h"
#include "core/session/Session.h"
#include "ui/assets/AssetCache.h"

#include "ui/import_export/CreditsDialog.h"
#include "ui/import_export/Importing.h"
#include "ui/import_export/MissingTextures.h"
#include "ui/import_export/ReloadCommand.h"
#include "ui/import_export/TerrainPictures.h"
#include "ui/import_export/Texturing.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/SelectedNodes.h"

namespace diorama {

ImportExport::ImportExport(Workspace& workspace, QWidget* window, QWidget* viewport,
                           std::function<QString(const QString&)> suggestPath)
    : m_context{workspace, window, m_tasks}, m_drops(m_context, viewport),
      m_suggestPath(std::move(suggestPath)), m_exports(m_context, m_suggestPath) {
    addImportActions();
    addExportActions();
    followSession();
    connect(&workspace, &Workspace::modelSwapped, this, &ImportExport::followSession);

    // Some time after a deletion, so that an undo finds the mesh still there.
    m_tidying.setSingleShot(true);
    m_tidying.setInterval(std::chrono::minutes(1));
    connect(&m_tidying, &QTimer::timeout, this,
            [&workspace] { workspace.assets().keepOnly(workspace.draft().scene); });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!m_tidying.isActive()) {
            m_tidying.start();
        }
    });
}

void ImportExport::followSession() {
    // Export Again must not write another scene over the file.
    m_exports.resume({});
    auto* next = qobject_cast<Session*>(&m_context.workspace.shared());
    // Nor may a model that is still being read land in another scene. Sharing keeps the scene, and so goes
    // on.
    const bool isSameScene = m_session && next && next->isReady() &&
                             next->draft().scene.digest() == m_session->draft().scene.digest();
    if (!isSameScene && m_tasks.isImporting()) {
        m_tasks.cancelAllButExports();
        m_context.workspace.notices().post(
            {tr("The import was stopped, because the window has left its scene.")});
    }
    if (m_session) {
        m_session->disconnect(this);
    }
    m_session = next;
    if (!m_session) {
        return;
    }
    connect(m_session, &Session::assetsProgressed, this,
            [&cache = m_context.workspace.assets()](const AssetProgress& progress) {
                for (const AssetName& name : progress.names) {
                    if (progress.stage == AssetProgress::Stage::Arriving) {
                        cache.noteProgress(name, progress.done);
                    } else if (progress.stage == AssetProgress::Stage::Stored) {
                        cache.noteStored(name);
                    } else {
                        cache.noteMissing(name);
                    }
                }
            });
}

void ImportExport::addImportActions() {
    Workspace& workspace = m_context.workspace;
    Actions& actions = workspace.actions();
    const auto hasSelection = [&workspace] { return !workspace.selection().isEmpty(); };
    const auto chooseImports = [this] {
        importFiles(m_context,
                    m_context.chooseFiles(tr("Import"), tr("Models and scenes"), importSuffixes(), true));
    };
    const auto chooseReplacement = [this] {
        replaceSelection(
            m_context,
            m_context.chooseFiles(tr("Replace With"), tr("Models and scenes"), importSuffixes()).value(0));
    };
    const auto canReplace = [&workspace] {
        return std::ranges::any_of(workspace.selection().keys(), [&](Key key) {
            const Node* node = workspace.shown().find(key);
            return node && canBeReplaced(*node);
        });
    };
    const auto choosePicture = [this, &workspace] {
        QList<Key> keys = workspace.selection().keys();
        keys.removeIf([&](Key key) { return !workspace.shown().find(key, Kind::Material); });
        keys += selectedSurfaces(workspace);
        if (keys.isEmpty()) {
            workspace.notices().post({tr("Only shapes and models can have a texture.")});
            return;
        }
        for (const QString& path :
             m_context.chooseFiles(tr("Choose a Texture"), tr("Pictures"), pictureSuffixes())) {
            applyPicture(m_context, path, keys);
        }
    };
    const MenuGroup models{Menu::Object, 40};
    actions.add({"file.import", tr("Import…"), {Menu::File, 30}, "Ctrl+Shift+I", "import", chooseImports});
    actions.add(
        {"object.texture", tr("Choose a Texture…"), models, "", "picture", choosePicture, hasSelection});
    actions.add({"object.replace", tr("Replace With…"), models, "", "", chooseReplacement, canReplace});
    actions.add(
        {.id = "object.reload",
         .text = tr("Reload Models"),
         .group = models,
         .shortcuts = "Ctrl+R",
         .run = [this] { reloadModels(m_context, QFileInfo(m_suggestPath("diorama")).path()); },
         .currentText = [hasSelection] { return hasSelection() ? tr("Reload") : tr("Reload All Models"); }});
    const auto findTextures = [this] {
        findMissingTextures(m_context,
                            locateSelectedModels(m_context, QFileInfo(m_suggestPath("diorama")).path()));
    };
    actions.add(
        {"object.findTextures", tr("Find Missing Textures…"), models, "", "", findTextures, hasSelection});
}

void ImportExport::addExportActions() {
    Workspace& workspace = m_context.workspace;
    Actions& actions = workspace.actions();
    const MenuGroup group{Menu::File, 30};
    actions.add({"file.export", tr("Export…"), group, "Ctrl+Shift+E", "export",
                 [this] { m_exports.choose(tr("Export"), {}); }});
    actions.add({"file.exportWeb", tr("Export for the Web…"), group, "", "",
                 [this] { m_exports.choose(tr("Export for the Web"), {}, "html"); }});
    actions.add({"file.exportSelection", tr("Export Selection…"), group, "", "",
                 [this, &workspace] { m_exports.choose(tr("Export Selection"), selectedTops(workspace)); },
                 [&workspace] {
                     const Node* active = workspace.shown().find(workspace.selection().active());
                     return active && !isResource(active->kind);
                 }});
    actions.add(
        {.id = "file.exportAgain",
         .text = tr("Export Again"),
         .group = group,
         .shortcuts = "Ctrl+E",
         .run =
             [this] { m_exports.known().last ? m_exports.repeatLast() : m_exports.choose(tr("Export"), {}); },
         .currentText =
             [this] {
                 const std::optional<Export>& last = m_exports.known().last;
                 return last ? tr("Export Again to %1").arg(QFileInfo(last->path).fileName())
                             : tr("Export Again");
             }});
    addTerrainPictureActions(m_context, m_suggestPath);
    actions.add({"file.credits", tr("Credits…"), group, "", "",
                 [this, &workspace] { CreditsDialog(closedScene(workspace), m_context.window).exec(); }});
}

} // namespace diorama
