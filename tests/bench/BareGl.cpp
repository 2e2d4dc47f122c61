#include "tests/bench/BareGl.h"

#include "core/geometry/Mesh.h"
#include "tests/bench/Measuring.h"
#include "ui/viewport/batching/Frustum.h"

#include <QMatrix4x4>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QUrl>
#include <QWindow>
#include <Qt3DRender/QShaderProgram>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>

namespace diorama::bench {
namespace {

constexpr int tableWidth = 4096;

template <typename Item>
void bindTable(QOpenGLExtraFunctions& gl, GLenum unit, std::vector<Item> items, bool isFloat) {
    const size_t rowBytes = size_t{tableWidth} * (isFloat ? 16 : 4);
    const size_t rows = items.size() * sizeof(Item) / rowBytes + 1;
    items.resize(rows * rowBytes / sizeof(Item) + 1);
    GLuint texture = 0;
    gl.glGenTextures(1, &texture);
    gl.glActiveTexture(unit);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, isFloat ? GL_RGBA32F : GL_RGBA8, tableWidth, GLsizei(rows), 0, GL_RGBA,
                    isFloat ? GL_FLOAT : GL_UNSIGNED_BYTE, items.data());
}

/// Nothing is in it, but looking it up costs the same.
void bindShadowMap(QOpenGLExtraFunctions& gl, GLenum unit, int side) {
    const std::vector<float> far(size_t(side) * size_t(side), 1);
    GLuint texture = 0;
    gl.glGenTextures(1, &texture);
    gl.glActiveTexture(unit);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                    far.data());
}

void load(QOpenGLShaderProgram& program, const drawing::Frustum& frustum, glm::vec3 eye) {
    const auto source = [](const QString& file) -> QByteArray {
        return "#version 330 core\n#define SHADOW_MAPS 1\n" +
               Qt3DRender::QShaderProgram::loadSource(QUrl("qrc:/shaders/" + file));
    };
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, source("shape.vert")) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment, source("surface.frag")) ||
        !program.bind()) {
        qFatal("The shaders do not load.");
    }
    const glm::mat4 toClip = frustum.matrix();
    program.setUniformValue("toClip", QMatrix4x4(glm::value_ptr(toClip)).transposed());
    program.setUniformValue("toFineShadows", QMatrix4x4());
    program.setUniformValue("eye", eye.x, eye.y, eye.z, 1.0F);
    program.setUniformValue("towardsSun", 0.48F, 0.8F, 0.36F);
    for (const char* light : {"sunLight", "zenithLight", "horizonLight", "groundLight"}) {
        program.setUniformValue(light, 1.0F, 1.0F, 1.0F);
    }
    program.setUniformValue("instances", 0);
    program.setUniformValue("members", 1);
    program.setUniformValue("fineShadows", 2);
}

template <typename Item>
void fill(QOpenGLBuffer& buffer, const std::vector<Item>& items) {
    buffer.create();
    buffer.bind();
    buffer.allocate(items.data(), int(items.size() * sizeof(Item)));
}

} // namespace

double bareFrameTime(const drawing::Instances& instances, const drawing::RenderParams& params, int frames) {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setDepthBufferSize(24);
    QWindow window;
    window.setSurfaceType(QWindow::OpenGLSurface);
    window.setFormat(format);
    window.resize(params.size);
    window.show();
    waitUntil([&] { return window.isExposed(); });
    QOpenGLContext context;
    context.setFormat(format);
    context.create();
    context.makeCurrent(&window);
    QOpenGLExtraFunctions& gl = *context.extraFunctions();

    QOpenGLShaderProgram program;
    load(program, drawing::Frustum::of(params.viewpoint, params.size, params.tile, instances.bounds()),
         params.viewpoint.eye());
    std::vector<quint32> members(instances.all().size());
    std::iota(members.begin(), members.end(), 0);
    bindTable(gl, GL_TEXTURE0, instances.all(), true);
    bindTable(gl, GL_TEXTURE1, members, false);
    bindShadowMap(gl, GL_TEXTURE2, params.quality.shadowMapSide);

    const Mesh& box = *meshOf(Kind::Box);
    QOpenGLVertexArrayObject layout;
    const QOpenGLVertexArrayObject::Binder binder(&layout);
    QOpenGLBuffer vertices;
    QOpenGLBuffer indices(QOpenGLBuffer::IndexBuffer);
    fill(vertices, box.vertices);
    fill(indices, box.indices);
    for (const auto& [name, offset] : {std::pair{"vertexPosition", offsetof(Vertex, position)},
                                       std::pair{"vertexNormal", offsetof(Vertex, normal)}}) {
        program.enableAttributeArray(name);
        program.setAttributeBuffer(name, GL_FLOAT, int(offset), 3, sizeof(Vertex));
    }
    gl.glEnable(GL_DEPTH_TEST);
    gl.glEnable(GL_CULL_FACE);

    const Work draw = [&] {
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        gl.glDrawElementsInstanced(GL_TRIANGLES, GLsizei(box.indices.size()), GL_UNSIGNED_INT, nullptr,
                                   GLsizei(members.size()));
        context.swapBuffers(&window);
        gl.glFinish();
    };
    const double time = medianOf(frames, [&] { return timeOf(draw); });
    if (gl.glGetError() != GL_NO_ERROR) {
        qFatal("The bare program has an OpenGL error.");
    }
    return time;
}

} // namespace diorama::bench
