#include "core/os/StopSignals.h"
#include "tests/support/Catch.h"

#include <QEventLoop>

#include <csignal>

using namespace diorama;

TEST_CASE("SIGTERM and SIGINT reach the event loop, and SIGPIPE does nothing") {
    const StopSignals stopSignals;
    QEventLoop loop;
    QObject::connect(&stopSignals, &StopSignals::stopRequested, &loop, [&] { loop.exit(7); });
    std::raise(SIGPIPE);
    std::raise(GENERATE(SIGTERM, SIGINT));
    CHECK(loop.exec() == 7);
}
