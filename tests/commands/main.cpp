#include "tests/support/RunTests.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return diorama::test::runTests<QGuiApplication>(argc, argv);
}
