#include "ui/window/SceneMemory.h"

#include "ui/import_export/Exports.h"
#include "ui/workspace/CameraFrame.h"
#include "ui/workspace/Document.h"

#include <QAction>

namespace diorama {

SceneMemory::SceneMemory(Document& document, Exports& exports) : m_document(document), m_exports(exports) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(3));
    m_pause.callOnTimeout(this, &SceneMemory::store);
    const auto storeSoon = [this] {
        m_isStale = true;
        m_pause.start();
    };
    Workspace& workspace = document.workspace();
    connect(&workspace.view().camera(), &ViewCamera::changed, this, storeSoon);
    connect(&workspace.view(), &ViewState::aidsChanged, this, storeSoon);
    connect(&exports, &Exports::changed, this, [this] {
        m_areExportsStale = true;
        store();
    });
    connect(&workspace, &Workspace::modelSwapped, this, [this] {
        store();
        m_name.clear();
        m_areExportsStale = false;

        m_openingView.reset();
        m_hasBeenSaved = false;
    });
    connect(&document, &Document::changed, this, &SceneMemory::followName);
    connect(&document, &Document::anotherSceneShown, this, &SceneMemory::showAnotherScene);
}

SceneMemory::~SceneMemory() {
    store();
}

QString SceneMemory::presentName() const {
    if (const QString& path = m_document.file().path(); !path.isEmpty()) {
        return "file " + path;
    }
    const RoomAddress& room = m_document.connection().room();
    return room.isPrivate() ? QString() : "room " + room.storageName();
}

void SceneMemory::showAnotherScene() {
    Workspace& workspace = m_document.workspace();
    workspace.view().camera().setViewpoint({});
    workspace.view().setCutHeight({});
    workspace.view().setFigure({});
    workspace.view().setHidden({});
    if (!workspace.scene().isEmpty()) {
        workspace.actions().find("view.frameAll")->trigger();
    }
    m_openingView = workspace.view().camera().viewpoint();
    takeName();
    recall();
}

void SceneMemory::followName() {
    m_hasBeenSaved = m_hasBeenSaved || m_document.file().isSaving();
    if (!m_document.session().isReady() || presentName() == m_name) {
        return;
    }
    takeName();
    m_isStale = true;
    m_pause.start();
    if (!m_hasBeenSaved) {
        recall();
    }
}

void SceneMemory::takeName() {
    if (const QString before = std::exchange(m_name, presentName()); before != m_name) {
        m_hadFile = before.startsWith(u"file ");
        m_leftBehind = m_exports.known().onSave;
        m_exports.resume({m_exports.known().last, {}});
    }
}

void SceneMemory::exportSaved(bool isNewFile) {
    followName();
    if (isNewFile) {
        // A scene's first save keeps its exports, but Save As must not write over those of the old file.
        if (m_hadFile) {
            m_exports.offerToRepeat(m_leftBehind);
        } else {
            m_exports.resume({m_exports.known().last, m_leftBehind});
        }
        m_areExportsStale = true;
        store();
    } else if (const auto stored = recallScene(m_name); stored) {
        m_exports.catchUp(stored->exports.onSave);
    }
    m_exports.repeatOnSave(m_document.file().state().saved);
}

void SceneMemory::recall() {
    const std::optional<RememberedScene> scene = m_name.isEmpty() ? std::nullopt : recallScene(m_name);
    if (!scene) {
        return;
    }
    if (scene->exports.last || !scene->exports.onSave.isEmpty()) {
        m_exports.resume(scene->exports);
    }
    if (m_openingView == m_document.workspace().view().camera().viewpoint()) {
        showView(*scene);
    }
}

void SceneMemory::showView(const RememberedScene& scene) {
    Workspace& workspace = m_document.workspace();
    ViewCamera& camera = workspace.view().camera();
    if (const Node* node = workspace.shown().find(scene.sceneCamera, Kind::Camera)) {
        camera.setViewpoint(framedThrough(workspace.shown(), *node, camera, scene.viewpoint.distance),
                            node->key);
    } else {
        const glm::dvec3 forward = scene.viewpoint.forward();
        if (scene.viewpoint.isOrthographic && std::abs(forward[longestAxis(forward)]) > 0.9999) {
            // So that an orbit ends it, as it ends any straight view.
            camera.lookFrom(glm::round(-forward));
        }
        camera.setViewpoint(scene.viewpoint);
    }
    workspace.view().setCutHeight(scene.cutHeight);
    workspace.view().setHidden(scene.hidden);
    m_openingView = camera.viewpoint();
}

void SceneMemory::store() {
    const ViewState& view = m_document.workspace().view();
    // A walk ends where it began, so that is the view to come back to.
    const bool hasView = !view.walkerHeight();
    if (m_name.isEmpty() || !(m_areExportsStale || (m_isStale && hasView))) {
        return;
    }
    RememberedScene scene = recallScene(m_name).value_or(RememberedScene());
    if (hasView) {
        scene = {view.camera().viewpoint(), view.camera().sceneCamera(), view.cutHeight(), scene.exports,
                 view.hidden()};
        m_isStale = false;
    }
    if (std::exchange(m_areExportsStale, false)) {
        scene.exports = m_exports.known();
    }
    rememberScene(m_name, scene);
}

} // namespace diorama
