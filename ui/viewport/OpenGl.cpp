#include "ui/viewport/OpenGl.h"

#include "core/base/Text.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

#include <array>

namespace diorama {

void prepareOpenGl() {
    // Qt3D's other backend ignores plain GLSL.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Result<OpenGl> OpenGl::of(const QString& renderer, int maxSide) {
    if (maxSide < neededTextureSide) {
        return failure(
            Text::tr("Drawing needs textures of %1 pixels a side, and the graphics driver allows %2. "
                     "Update it, or start Diorama with LIBGL_ALWAYS_SOFTWARE=1.")
                .arg(neededTextureSide)
                .arg(maxSide));
    }
    const QRegularExpression software("llvmpipe|softpipe|SwiftShader|Software|Basic Render");
    return OpenGl{.isSoftware = renderer.contains(software), .maxSide = maxSide};
}

Result<OpenGl> findOpenGl() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) || context.isOpenGLES() ||
        context.format().version() < qMakePair(3, 3)) {
        return failure(Text::tr("Drawing needs OpenGL 3.3, which this display does not offer. Update the "
                                "graphics driver, or install Mesa's software renderer (on Debian: "
                                "libgl1-mesa-dri and libglx-mesa0)."));
    }
    QOpenGLFunctions& gl = *context.functions();
    GLint texture = 0;
    std::array<GLint, 2> viewport{};
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    gl.glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    return OpenGl::of(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER)),
                      std::min({texture, viewport[0], viewport[1]}));
}

} // namespace diorama
