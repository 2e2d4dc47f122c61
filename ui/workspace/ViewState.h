// How one window looks at the scene: its camera, its settings, and what is hovered or isolated. None of it is
// in the Model.
#pragma once

#include "core/edit/Patch.h"
#include "ui/workspace/Settings.h"
#include "ui/workspace/ViewCamera.h"

#include <QSet>

namespace diorama {

class ViewState : public QObject {
    Q_OBJECT

public:
    ViewCamera& camera() { return m_camera; }
    const ViewCamera& camera() const { return m_camera; }

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

    /// What a click would select, or `noKey`. All that lies under it is highlighted too.
    Key hover() const { return m_hover; }
    void setHover(Key key);

    /// Unless it is empty, only these nodes and those under them are drawn and picked. Lights still shine.
    const QSet<Key>& isolation() const { return m_isolation; }
    void setIsolation(const QSet<Key>& keys);

    /// Lets go of nodes that the patch deletes, and moves with the scene camera that it looks through.
    /// `previewed` are new nodes that a preview shows. They join an isolation, or one would place them
    /// unseen.
    void follow(const Scene& shown, const Patch& patch, const QList<Key>& previewed);

signals:
    void settingsChanged();
    void hoverChanged();
    void isolationChanged();

private:
    ViewCamera m_camera;
    Settings m_settings;
    Key m_hover = noKey;
    QSet<Key> m_isolation;
};

} // namespace diorama
