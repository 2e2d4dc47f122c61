#include "ui/workspace/ViewState.h"

namespace diorama {

void ViewState::setSettings(const Settings& settings) {
    if (std::exchange(m_settings, settings) != settings) {
        emit settingsChanged();
    }
}

void ViewState::setHover(Key key) {
    if (std::exchange(m_hover, key) != key) {
        emit hoverChanged();
    }
}

void ViewState::setIsolation(const QSet<Key>& keys) {
    if (keys != m_isolation) {
        m_isolation = keys;
        emit isolationChanged();
    }
}

void ViewState::follow(const Scene& shown, const Patch& patch, const QList<Key>& previewed) {
    QSet<Key> isolation = m_isolation;
    for (const Change& change : patch) {
        if (!change.after) {
            isolation.remove(change.key());
        }
    }
    if (!isolation.isEmpty()) {
        isolation += QSet(previewed.begin(), previewed.end());
    }
    setIsolation(isolation);
    if (!shown.contains(m_hover)) {
        setHover(noKey);
    }
    if (const Node* camera = shown.find(m_camera.sceneCamera())) {
        m_camera.setViewpoint(Viewpoint::through(shown, *camera, m_camera.viewpoint().distance), camera->key);
    } else if (m_camera.sceneCamera() != noKey) {
        m_camera.moveBy(glm::dvec3(0));
    }
}

} // namespace diorama
