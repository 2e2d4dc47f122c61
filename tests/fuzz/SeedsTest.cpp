#include "tests/fuzz/Targets.h"
#include "tests/support/Catch.h"

namespace diorama::test {

TEST_CASE("each fuzz target accepts its seeds, so that fuzzing gets past the first check") {
    for (const FuzzTarget& target : fuzzTargets()) {
        CAPTURE(target.name);
        CHECK(std::ranges::all_of(target.seeds(), target.run));
        CHECK_FALSE(target.run("\1nonsense"));
    }
}

} // namespace diorama::test
