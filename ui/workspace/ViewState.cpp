#include "ui/workspace/ViewState.h"

#include "ui/workspace/CameraFrame.h"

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

void ViewState::setHidden(const HiddenNodes& hidden) {
    if (std::exchange(m_hidden, hidden) != hidden) {
        emit aidsChanged();
    }
}

void ViewState::setCutHeight(std::optional<double> height) {
    if (std::exchange(m_cutHeight, height) != height) {
        emit aidsChanged();
    }
}

std::optional<double> ViewState::cutAway() const {
    constexpr double hair = 0.001;
    return m_cutHeight && !m_walkerHeight ? std::optional(*m_cutHeight - hair) : std::nullopt;
}

bool ViewState::isAboveCut(double height) const {
    const std::optional<double> cut = cutAway();
    return cut && height > *cut;
}

void ViewState::setFigure(const std::optional<Figure>& figure) {
    if (std::exchange(m_figure, figure) != figure) {
        emit aidsChanged();
    }
}

void ViewState::setWalkerHeight(std::optional<double> height) {
    if (std::exchange(m_walkerHeight, height) != height) {
        emit aidsChanged();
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
        m_camera.setViewpoint(framedThrough(shown, *camera, m_camera, m_camera.viewpoint().distance),
                              camera->key);
    } else if (m_camera.sceneCamera() != noKey) {
        m_camera.moveBy(glm::dvec3(0));
    }
}

} // namespace diorama
