#include "core/library/election/TakeoverTimer.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

using namespace std::chrono_literals;

constexpr TakeoverTimer::Time morning{};

TEST_CASE("a visible reader takes over two seconds after the keeper was hidden") {
    TakeoverTimer patience;
    patience.setOwn(Visibility::Visible, morning);
    patience.hear(Visibility::Hidden, morning + 10s);
    patience.hear(Visibility::Hidden, morning + 11s);
    CHECK(patience.end() == morning + 12s);
}

TEST_CASE("passing over a window for under two seconds moves nothing") {
    TakeoverTimer patience;
    patience.hear(Visibility::Hidden, morning);
    patience.setOwn(Visibility::Visible, morning + 60s);
    CHECK(patience.end() == morning + 62s);

    patience.setOwn(Visibility::Hidden, morning + 61s);
    CHECK(!patience.end());
    patience.setOwn(Visibility::Visible, morning + 61500ms);
    CHECK(patience.end() == morning + 63500ms);
}

TEST_CASE("two visible windows do not trade the role") {
    TakeoverTimer patience;
    patience.setOwn(Visibility::Visible, morning);
    for (auto now = morning; now < morning + 60s; now += keeperHeartbeat) {
        // The keeper is hidden now and then, and never for long.
        patience.hear((now - morning) % 4s < 1500ms ? Visibility::Hidden : Visibility::Visible, now);
        REQUIRE(patience.end() > now + 300ms);
    }
}

TEST_CASE("a keeper counts as frozen two seconds after it should have spoken") {
    TakeoverTimer patience;
    patience.setOwn(Visibility::Visible, morning);
    patience.hear(Visibility::Visible, morning + 5s);
    CHECK(patience.end() == morning + 7s + keeperHeartbeat);
}

} // namespace
} // namespace diorama::test
