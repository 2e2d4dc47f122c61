// The actions that turn on the tools for terrain, paths and scatter, and the settings that those share with
// the bar above the viewport.
#pragma once

#include "core/authoring/land/Scatter.h"
#include "core/geometry/terrain/Brush.h"

#include <QObject>

class QKeyEvent;

namespace diorama {

class Tool;
class ToolController;
class Workspace;

struct BrushSettings {
    Brush brush = Brush::Raise;
    /// In the world's metres.
    double radius = 10;
    double strength = 0.5;
    /// What Paint puts on.
    Key material = noKey;
    ScatterRules rules;
    ScatterMix mix;
};

inline constexpr double smallestBrush = 0.1;
inline constexpr double largestBrush = 1000;

class LandTools : public QObject {
    Q_OBJECT

public:
    enum class Mode { Off, Sculpt, Scatter, Path };

    /// Adds its actions to the workspace's.
    LandTools(Workspace& workspace, ToolController& tools);

    Mode mode() const { return m_mode; }
    const BrushSettings& settings() const { return m_settings; }
    void setSettings(const BrushSettings& settings);

    /// The brackets change the radius, and with Shift the strength.
    static bool isBrushKey(const QKeyEvent& event);
    void pressBrushKey(const QKeyEvent& event);

signals:
    /// The mode or the settings.
    void changed();

private:
    /// `make` may return null, once it has said why.
    void addToggle(const QString& id, const QString& text, const char* shortcut, Mode mode,
                   const std::function<std::unique_ptr<Tool>()>& make);
    void addBrushActions();
    void addPathActions();
    std::unique_ptr<Tool> makeRepeatingTool();
    std::unique_ptr<Tool> makeScatterTool();

    Workspace& m_workspace;
    ToolController& m_tools;
    BrushSettings m_settings;
    Mode m_mode = Mode::Off;
    /// The id of the action that is on.
    QString m_current;
};

} // namespace diorama
