// The linker takes this from the library only for a test program that has no `main` of its own.
#include "tests/support/RunTests.h"

int main(int argc, char** argv) {
    return diorama::test::runTests<QCoreApplication>(argc, argv);
}
