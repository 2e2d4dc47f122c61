#include "tests/support/RunWidgetTests.h"

#include <QLoggingCategory>

int main(int argc, char** argv) {
    // The offscreen platform remarks on each thing that it lacks.
    QLoggingCategory::setFilterRules("default.warning=false");
    // As in the editor. Or the toast would make each panel a native window, and floating one crashes
    // offscreen.
    QCoreApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
    return diorama::test::runWidgetTests(argc, argv);
}
