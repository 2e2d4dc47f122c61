#include "ui/viewport/gpu/Pass.h"

#include "ui/viewport/gpu/Engine.h"
#include "ui/viewport/gpu/Textures.h"

#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.7 lacks the header named for the class

namespace diorama::drawing {
namespace {

using namespace Qt3DRender;

void attach(QRenderTarget& target, GpuTexture* texture, QRenderTargetOutput::AttachmentPoint point) {
    auto* output = new QRenderTargetOutput;
    output->setTexture(texture);
    output->setAttachmentPoint(point);
    target.addOutput(output);
}

QRenderTarget* makeTarget(GpuTexture* color, GpuTexture* depth) {
    auto* target = new QRenderTarget;
    attach(*target, color, QRenderTargetOutput::Color0);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Given one colour output alone, Qt3D 6.7 draws into none. 6.4 is the last known to be right.
    attach(*target, nullptr, QRenderTargetOutput::Color1);
#endif
    if (depth) {
        attach(*target, depth, QRenderTargetOutput::Depth);
    }
    return target;
}

/// In OpenGL 3.3 a target of depths alone is incomplete unless its draw and read buffers are NONE. Qt3D never
/// sets them so, and has no place where we could. So such a target gets the smallest colour texture there is.
GpuTexture* colorFor(Engine& engine, GpuTexture* color, const GpuTexture* depth) {
    return depth && !color ? makeTexture(engine.owner(), Texels::Unread) : color;
}

QGeometryRenderer::PrimitiveType typeOf(Primitive primitive) {
    return primitive == Primitive::Triangles ? QGeometryRenderer::Triangles
           : primitive == Primitive::Lines   ? QGeometryRenderer::Lines
                                             : QGeometryRenderer::Points;
}

} // namespace

Pass::Pass(Engine& engine, GpuTexture* color, GpuTexture* depth)
    : m_engine(engine), m_color(colorFor(engine, color, depth)), m_depth(depth),
      m_enabler(new QSubtreeEnabler(engine.add(*this))), m_layer(new QLayer(engine.owner())),
      m_uniforms([this](QParameter* parameter) { m_filter->addParameter(parameter); }) {
    Qt3DCore::QNode* above = m_enabler;
    if (!isOnSurface()) {
        auto* selector = new QRenderTargetSelector(above);
        selector->setTarget(makeTarget(m_color, m_depth));
        above = selector;
    }
    m_clear = new QClearBuffers(above);
    m_clear->setClearColor(Qt::black);
    auto* layers = new QLayerFilter(m_clear);
    layers->addLayer(m_layer);
    m_filter = new QRenderPassFilter(layers);
    m_capture = new QRenderCapture(m_filter);
}

void Pass::begin(QSize size, bool clears) {
    // Shaders find their place in a target as a share of it, so one that is cut down is only less sharp.
    m_size = size.expandedTo({1, 1}).boundedTo({m_engine.m_maxSide, m_engine.m_maxSide});
    m_clear->setBuffers(clears ? QClearBuffers::ColorDepthBuffer : QClearBuffers::None);
    m_callCount = 0;
    m_hasBegun = true;
}

Uniforms& Pass::draw(const Style& style, const DrawRange& range, int instances) {
    if (m_callCount == m_calls.size()) {
        addCall();
    }
    Call& call = m_calls[m_callCount++];
    call.material->setEffect(m_engine.effects().of(style));
    call.renderer->setGeometry(range.geometry);
    call.renderer->setPrimitiveType(typeOf(range.primitive));
    call.renderer->setVertexCount(range.count);
    call.renderer->setIndexBufferByteOffset(range.firstIndex * int(sizeof(quint32)));
    call.renderer->setInstanceCount(instances);
    return call.uniforms;
}

Uniforms& Pass::fill(Style style, glm::vec4 area) {
    style.vertex = "area.vert";
    return draw(style, m_engine.unitSquare()).set("area", area);
}

void Pass::addCall() {
    auto* entity = new Qt3DCore::QEntity(m_engine.owner());
    auto* renderer = new QGeometryRenderer;
    auto* material = new QMaterial;
    // Qt3D keeps no order but that of a sort, so each call stands a step further from the engine's camera.
    auto* place = new Qt3DCore::QTransform;
    place->setTranslation({0, 0, -float(m_calls.size() + 1)});
    for (auto* component : std::initializer_list<Qt3DCore::QComponent*>{renderer, material, place, m_layer}) {
        entity->addComponent(component);
    }
    m_calls.push_back({entity, renderer, material,
                       Uniforms([material](QParameter* parameter) { material->addParameter(parameter); })});
}

void Pass::enable(bool isEnabled) {
    m_enabler->setEnabled(isEnabled);
    // Only now, as a new size empties the target, which a frame before this one may still show.
    for (GpuTexture* target : {m_color, m_depth}) {
        if (target && isEnabled) {
            target->setSize(m_size.width(), m_size.height());
        }
    }
    for (size_t index = 0; index < m_calls.size(); ++index) {
        m_calls[index].entity->setEnabled(index < m_callCount);
    }
}

void Pass::forgetCalls() {
    for (const Call& call : std::exchange(m_calls, {})) {
        delete call.entity;
    }
    m_callCount = 0;
}

} // namespace diorama::drawing
