#include "ui/viewport/OpenGl.h"

#include "core/base/Text.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOperatingSystemVersion>
#include <QRegularExpression>

#include <array>
#include <cstdlib>
#include <memory>

namespace diorama {
namespace {

/// Qt ends the program if it asks for a context then. It happens where the driver is not installed, or is not
/// the one that the X server runs, as between an update and the next restart.
bool hasGlxWithoutDriver() {
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform has that interface too, but with no display.
    if (!x11 || !x11->display() || qgetenv("QT_XCB_GL_INTEGRATION") == "xcb_egl") {
        return false;
    }
    QLibrary glx("GLX", 0);
    const auto hasGlx = reinterpret_cast<int (*)(Display*, int*, int*)>(glx.resolve("glXQueryExtension"));
    const auto configsOf = reinterpret_cast<void* (*)(Display*, int, int*)>(glx.resolve("glXGetFBConfigs"));
    if (!hasGlx || !configsOf || hasGlx(x11->display(), nullptr, nullptr) == 0) {
        return false;
    }
    int count = 0;
    // Xlib's own way to free the list is this too.
    const std::unique_ptr<void, void (*)(void*)> configs(configsOf(x11->display(), 0, &count), std::free);
    return count == 0;
#else
    return false;
#endif
}

QString withRemedy(const QString& lack) {
    const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    return lack + "\n\n" +
           (isWindows
                ? Text::tr("Install the newest graphics driver from the maker of this computer or of its "
                           "graphics chip (Intel, AMD or NVIDIA), and start Diorama again. In a virtual "
                           "machine, turn on 3D acceleration.")
                : Text::tr("Install or update the graphics driver (on Debian: libgl1-mesa-dri and "
                           "libglx-mesa0), and restart the computer. If the graphics chip is too old, start "
                           "Diorama with LIBGL_ALWAYS_SOFTWARE=1, which draws without it."));
}

QString lackOfOpenGl() {
    return withRemedy(
        Text::tr("Diorama needs OpenGL 3.3 to draw the scene, and this computer does not offer it."));
}

} // namespace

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
        return failure(withRemedy(
            Text::tr("Drawing needs textures of %1 pixels a side, and the graphics driver allows %2.")
                .arg(neededTextureSide)
                .arg(maxSide)));
    }
    const QRegularExpression software("llvmpipe|softpipe|SwiftShader|Software|Basic Render");
    return OpenGl{.isSoftware = renderer.contains(software), .maxSide = maxSide};
}

Result<OpenGl> findOpenGl() {
    if (hasGlxWithoutDriver()) {
        return failure(lackOfOpenGl());
    }
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface) || context.isOpenGLES() ||
        context.format().version() < qMakePair(3, 3)) {
        return failure(lackOfOpenGl());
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
