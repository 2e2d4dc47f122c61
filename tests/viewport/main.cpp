#include "tests/support/RunTests.h"
#include "ui/viewport/OpenGl.h"

#include <QApplication>

// These tests draw, so they need a display: `./dev test` brings Xvfb.
int main(int argc, char** argv) {
    // Mesa then keeps to the rules of OpenGL 3.3, such as that each draw buffer of a target has a texture.
    qputenv("MESA_GL_VERSION_OVERRIDE", "3.3");
    qputenv("MESA_EXTENSION_OVERRIDE", "-GL_ARB_ES2_compatibility");
    // Or a test would get the shaders that an earlier one has compiled.
    qputenv("QT_DISABLE_SHADER_DISK_CACHE", "1");
    diorama::prepareOpenGl();
    return diorama::test::runTests<QApplication>(argc, argv);
}
