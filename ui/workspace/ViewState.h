// How one window looks at the scene: its camera, its settings, and what is hovered or isolated. None of it is
// in the Model.
#pragma once

#include "core/edit/Patch.h"
#include "core/evaluate/markers/HiddenNodes.h"
#include "ui/workspace/Figure.h"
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

    const HiddenNodes& hidden() const { return m_hidden; }
    void setHidden(const HiddenNodes& hidden);

    /// The height above which the view is cut away, as it was set.
    std::optional<double> cutHeight() const { return m_cutHeight; }
    void setCutHeight(std::optional<double> height);
    /// Nothing above this is drawn or picked. It is a hair below `cutHeight`, so that a ceiling at just that
    /// height goes too. One who walks sees everything.
    std::optional<double> cutAway() const;
    bool isAboveCut(double height) const;

    const std::optional<Figure>& figure() const { return m_figure; }
    void setFigure(const std::optional<Figure>& figure);

    /// Of one's own body, while one walks.
    std::optional<double> walkerHeight() const { return m_walkerHeight; }
    void setWalkerHeight(std::optional<double> height);

    /// Lets go of nodes that the patch deletes, and moves with the scene camera that it looks through.
    /// `previewed` are new nodes that a preview shows. They join an isolation, or one would place them
    /// unseen.
    void follow(const Scene& shown, const Patch& patch, const QList<Key>& previewed);

signals:
    void settingsChanged();
    void hoverChanged();
    void isolationChanged();
    /// What is hidden by type, the cut-away, the figure, or whether one walks.
    void aidsChanged();

private:
    ViewCamera m_camera;
    Settings m_settings;
    Key m_hover = noKey;
    QSet<Key> m_isolation;
    HiddenNodes m_hidden;
    std::optional<double> m_cutHeight;
    std::optional<Figure> m_figure;
    std::optional<double> m_walkerHeight;
};

} // namespace diorama
