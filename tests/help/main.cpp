#include "tests/support/RunWidgetTests.h"

int main(int argc, char** argv) {
    return diorama::test::runWidgetTests(argc, argv);
}
