#include "ui/viewport/gpu/Effects.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QUrl>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace diorama::drawing {
namespace {

using namespace Qt3DRender;

QByteArray shaderSource(std::string_view file, const Style& style) {
    return "#version 330 core\n" + QByteArray::fromStdString(style.defines) +
           QShaderProgram::loadSource(QUrl("qrc:/shaders/" + toQString(file)));
}

QRenderState* blendState(Blend blend) {
    auto* state = new QBlendEquationArguments;
    state->setSourceRgb(QBlendEquationArguments::One);
    state->setSourceAlpha(blend == Blend::Over ? QBlendEquationArguments::One
                                               : QBlendEquationArguments::Zero);
    state->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    return state;
}

void addStates(QRenderPass& pass, const Style& style) {
    auto* cull = new QCullFace;
    cull->setMode(style.sides == Sides::Both      ? QCullFace::NoCulling
                  : style.sides == Sides::Outside ? QCullFace::Back
                                                  : QCullFace::Front);
    pass.addRenderState(cull);
    auto* test = new QDepthTest;
    test->setDepthFunction(style.depth == Depth::Ignored || style.depth == Depth::Replaced
                               ? QDepthTest::Always
                           : style.depth == Depth::Hidden ? QDepthTest::Greater
                                                          : QDepthTest::LessOrEqual);
    pass.addRenderState(test);
    pass.addRenderState(new QPointSize);
    for (int index = 0; style.isClipped && index < 4; ++index) {
        auto* plane = new QClipPlane;
        plane->setPlaneIndex(index);
        pass.addRenderState(plane);
    }
    if (style.depth != Depth::Written && style.depth != Depth::Replaced) {
        pass.addRenderState(new QNoDepthMask);
    }
    if (style.blend != Blend::None) {
        pass.addRenderState(blendState(style.blend));
        // Qt3D turns blending off again only after a call that had this state too.
        pass.addRenderState(new QBlendEquation);
    }
}

} // namespace

QEffect* Effects::of(const Style& style) {
    QEffect*& effect = m_effects[style];
    if (effect) {
        return effect;
    }
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderSource(style.vertex, style));
    program->setFragmentShaderCode(shaderSource(style.fragment, style));
    m_programs.emplace_back(style.fragment, program);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    addStates(*pass, style);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    effect = new QEffect(m_owner);
    effect->addTechnique(technique);
    m_hasNew = true;
    return effect;
}

QString Effects::failure() const {
    constexpr qsizetype longestReason = 200;
    for (const auto& [file, program] : m_programs) {
        if (program->status() == QShaderProgram::Error) {
            return Text::tr("The graphics driver refused the shader %1, so the scene cannot be drawn. "
                            "Update the driver, or start Diorama with LIBGL_ALWAYS_SOFTWARE=1. It said: %2")
                .arg(toQString(file), program->log().simplified().left(longestReason));
        }
    }
    return {};
}

} // namespace diorama::drawing
