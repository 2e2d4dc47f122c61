// Draw calls into one target, given afresh for each frame. Qt3D's nodes for them are kept and used again.
#pragma once

#include "ui/viewport/gpu/Geometry.h"
#include "ui/viewport/gpu/Style.h"
#include "ui/viewport/gpu/Uniforms.h"

#include <QSize>

#include <deque>

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QClearBuffers;
class QGeometryRenderer;
class QLayer;
class QMaterial;
class QRenderCapture;
class QRenderPassFilter;
class QSubtreeEnabler;
} // namespace Qt3DRender

namespace diorama::drawing {

class Engine;

class Pass {
public:
    /// Passes run in the order in which they were made. With no texture it draws on the engine's surface, in
    /// every frame. An engine needs one such, as Qt3D waits for ever on a frame with no pass.
    explicit Pass(Engine& engine, GpuTexture* color = nullptr, GpuTexture* depth = nullptr);
    Q_DISABLE_COPY_MOVE(Pass)

    GpuTexture* color() const { return m_color; }
    GpuTexture* depth() const { return m_depth; }
    QSize size() const { return m_size; }

    /// Makes it part of the next frame; otherwise its target keeps what it holds.
    void begin(QSize size, bool clears = true);
    /// For all its draw calls.
    Uniforms& uniforms() { return m_uniforms; }
    /// Calls are drawn in order. Returns this one's own uniforms.
    Uniforms& draw(const Style& style, const DrawRange& range, int instances = 1);
    /// Runs a fragment shader over the area from left, bottom to right, top in clip space.
    Uniforms& fill(Style style, glm::vec4 area = {-1, -1, 1, 1});

private:
    friend class Engine;

    struct Call {
        Qt3DCore::QEntity* entity;
        Qt3DRender::QGeometryRenderer* renderer;
        Qt3DRender::QMaterial* material;
        Uniforms uniforms;
    };

    bool isOnSurface() const { return !m_color; }
    void addCall();
    void enable(bool isEnabled);
    void forgetCalls();

    Engine& m_engine;
    GpuTexture* m_color;
    GpuTexture* m_depth;
    Qt3DRender::QSubtreeEnabler* m_enabler;
    Qt3DRender::QClearBuffers* m_clear;
    Qt3DRender::QRenderPassFilter* m_filter;
    Qt3DRender::QRenderCapture* m_capture;
    Qt3DRender::QLayer* m_layer;
    Uniforms m_uniforms;
    std::deque<Call> m_calls;
    QSize m_size;
    size_t m_callCount = 0;
    bool m_hasBegun = false;
};

} // namespace diorama::drawing
