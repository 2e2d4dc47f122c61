#include "ui/viewport/gpu/Engine.h"

#include "ui/viewport/gpu/Pass.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QSortPolicy>

namespace diorama::drawing {

Engine::Engine(QObject& surface, int maxSide)
    : m_qt3d(std::make_unique<Qt3DCore::QAspectEngine>()), m_root(new Qt3DCore::QEntity), m_effects(m_root),
      m_maxSide(maxSide) {
    using namespace Qt3DRender;
    auto* selector = new QRenderSurfaceSelector;
    selector->setSurface(&surface);
    auto* camera = new QCameraSelector(selector);
    camera->setCamera(new QCamera(m_root));
    auto* sort = new QSortPolicy(camera);
    sort->setSortTypes(QList{QSortPolicy::FrontToBack});
    m_frameGraph = sort;
    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(selector);
    m_root->addComponent(settings);

    const std::vector<glm::vec3> corners{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 0, 0}, {1, 1, 0}, {0, 1, 0}};
    const Attribute position{"vertexPosition", makeBuffer(m_root, bytesOf(corners)), 3, 0, sizeof(glm::vec3)};
    m_unitSquare = {makeGeometry(m_root, {&position, 1}), int(corners.size())};

    m_qt3d->setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_qt3d->registerAspect(new QRenderAspect);
}

Engine::~Engine() {
    if (!m_qt3d->rootEntity()) {
        delete m_root;
    }
}

Qt3DCore::QNode* Engine::owner() const {
    return m_root;
}

void Engine::submit() {
    loadNewShaders();
    m_drawCalls = 0;
    for (Pass* pass : m_passes) {
        m_drawCalls += pass->m_hasBegun ? int(pass->m_callCount) : 0;
        pass->enable(std::exchange(pass->m_hasBegun, false) || pass->isOnSurface());
    }
    m_qt3d->processFrame();
}

QImage Engine::submitAndCapture(Pass& pass) {
    loadNewShaders();
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(pass.m_capture->requestCapture());
    submit();
    // The reply comes with the next frame.
    drawSurfaceAlone();
    QImage image = reply->image();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

void Engine::forgetCalls() {
    for (Pass* pass : m_passes) {
        pass->forgetCalls();
    }
}

Qt3DCore::QNode* Engine::add(Pass& pass) {
    m_passes.push_back(&pass);
    return m_frameGraph;
}

/// Qt3D skips a draw call in the frame that loads its shader, and all of them in the one that sets OpenGL up.
void Engine::loadNewShaders() {
    if (!m_qt3d->rootEntity()) {
        m_qt3d->setRootEntity(Qt3DCore::QEntityPtr(m_root));
        drawSurfaceAlone();
    }
    if (m_effects.takeNew()) {
        drawSurfaceAlone();
    }
}

/// Every frame swaps the surface, which must then hold a picture.
void Engine::drawSurfaceAlone() {
    for (Pass* pass : m_passes) {
        pass->enable(pass->isOnSurface());
    }
    m_qt3d->processFrame();
}

} // namespace diorama::drawing
