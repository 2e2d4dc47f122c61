#include "tests/support/RunTests.h"
#include "ui/viewport/OpenGl.h"

#include <QApplication>

// These tests draw, so they need a display: `./dev test` brings Xvfb.
int main(int argc, char** argv) {
    diorama::prepareOpenGl();
    return diorama::test::runTests<QApplication>(argc, argv);
}
