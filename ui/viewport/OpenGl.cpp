#include "ui/viewport/OpenGl.h"

#include "core/base/Text.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

namespace diorama {

void prepareOpenGl() {
    // Qt3D's other backend ignores plain GLSL.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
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
    const QString name = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    const QRegularExpression software("llvmpipe|softpipe|SwiftShader|Software|Basic Render");
    return OpenGl{.isSoftware = name.contains(software)};
}

} // namespace diorama
