#include "tests/support/RunWidgetTests.h"

#include <QLoggingCategory>

int main(int argc, char** argv) {
    // The offscreen platform remarks on each thing that it lacks.
    QLoggingCategory::setFilterRules("default.warning=false");
    return diorama::test::runWidgetTests(argc, argv);
}
