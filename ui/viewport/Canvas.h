// The OpenGL window inside a Viewport. It decides when a frame is due, and how much goes into it: a quick
// picture while things move, then sample after sample until the picture is smooth, and then nothing.
#pragma once

#include "ui/tools/Overlay.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/Viewport.h"
#include "ui/viewport/batching/Figures.h"
#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/overlay/ReferenceArrows.h"
#include "ui/workspace/ShownColliders.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWindow>

namespace diorama::drawing {

class Canvas : public QWindow {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, ToolController& tools, const OpenGl& openGl);
    ~Canvas() override;

    const DrawingCounts& counts() const { return m_counts; }
    bool isSettled() const;
    bool hasFailed() const { return m_hasFailed; }
    void finishPicture();
    QImage grabFrame();
    void hideTools() { m_showsTools = false; }

signals:
    /// Once, if something cannot be drawn.
    void failed(const QString& reason);

private:
    struct Gpu;

    /// Each includes those before it.
    enum class Redraw { Nothing, Overlay, Screen, Outlines, Picture };

    bool event(QEvent* event) override;
    void listen();
    void markIsolation();
    void followFigures();
    void invalidate(Redraw redraw);
    void drawChanges();
    void refine();
    bool isPictureFinished() const;
    void beginPicture(const Quality& quality);
    void findColliders();
    void findOutlines();
    Overlay overlay() const;
    void addMarkers(OverlayGeometry& geometry);
    void submit();

    Workspace& m_workspace;
    ToolController& m_tools;
    Instances m_instances;
    Figures m_figures;
    ReferenceArrows m_arrows;
    int m_maxSide;
    FramePacer m_pacer;
    std::unique_ptr<Gpu> m_gpu;

    Redraw m_redraw = Redraw::Picture;
    RenderParams m_params;
    int m_samples = 0;
    /// Drawn of the next sample.
    int m_slices = 0;
    std::chrono::milliseconds m_spent{0};
    bool m_showsTools = true;
    bool m_hasFailed = false;
    Overlay m_overlay;
    /// Only while they are shown.
    std::optional<ShownColliders> m_colliders;
    Overlay m_colliderLegend;
    QTimer m_changeTimer;
    QTimer m_refineTimer;
    QTimer m_progressTimer;
    QElapsedTimer m_sinceLastPicture;
    DrawingCounts m_counts;
};

} // namespace diorama::drawing
