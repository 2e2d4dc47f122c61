// Qt3D, run by hand: it does nothing, and costs nothing, until it is told to draw a frame.
#pragma once

#include "ui/viewport/gpu/Effects.h"
#include "ui/viewport/gpu/Geometry.h"

#include <QImage>

#include <memory>

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore

namespace diorama::drawing {

class Pass;

class Engine {
public:
    /// A QWindow or a QOffscreenSurface, which must outlive this. No target gets a side above `maxSide`.
    Engine(QObject& surface, int maxSide);
    ~Engine();

    /// The parent for textures and geometry.
    Qt3DCore::QNode* owner() const;
    Effects& effects() { return m_effects; }
    const DrawRange& unitSquare() const { return m_unitSquare; }

    /// Draws the passes that have begun.
    void submit();
    /// The same, and returns what that one of them has drawn.
    QImage submitAndCapture(Pass& pass);
    /// In the last frame.
    int drawCalls() const { return m_drawCalls; }
    /// Call between frames, before deleting a texture or geometry that earlier draw calls have used.
    void forgetCalls();

private:
    friend class Pass;

    /// Returns the parent of its branch of the frame graph.
    Qt3DCore::QNode* add(Pass& pass);
    void loadNewShaders();
    void drawSurfaceAlone();

    std::unique_ptr<Qt3DCore::QAspectEngine> m_qt3d;
    Qt3DCore::QEntity* m_root;
    Qt3DCore::QNode* m_frameGraph;
    Effects m_effects;
    DrawRange m_unitSquare;
    std::vector<Pass*> m_passes;
    int m_maxSide;
    int m_drawCalls = 0;
};

} // namespace diorama::drawing
