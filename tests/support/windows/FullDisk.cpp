#include "tests/support/FullDisk.h"

#include "tests/support/Catch.h"

namespace diorama::test {

std::function<void()> FullDisk::limitFiles(quint64 /*bytes*/) {
    FAIL("a case that fills the disk needs the tag [posix]");
    return [] {};
}

} // namespace diorama::test
