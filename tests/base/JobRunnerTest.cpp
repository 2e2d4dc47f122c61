#include "core/base/JobRunner.h"

#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"

#include <QCoreApplication>
#include <QList>

#include <atomic>
#include <latch>
#include <optional>
#include <thread>

namespace diorama::test {

TEST_CASE("a job runs on another thread, and its result comes back through the owner's event loop") {
    const std::thread::id owner = std::this_thread::get_id();
    std::optional<std::thread::id> ranOn;
    JobRunner jobs;
    jobs.run([] { return std::this_thread::get_id(); },
             [&](std::thread::id id) {
                 CHECK(std::this_thread::get_id() == owner);
                 ranOn = id;
             });
    CHECK_FALSE(ranOn);
    REQUIRE(eventually([&] { return ranOn.has_value(); }));
    CHECK(*ranOn != owner);
}

TEST_CASE("with one thread, reports and results come in the order in which the jobs were given") {
    QList<int> heard;
    const auto hear = [&](int number) { heard.append(number); };
    JobRunner jobs;
    for (const int number : {1, 2, 3}) {
        jobs.run(
            [&, number] {
                jobs.post([&, number] { hear(-number); });
                return number * 10;
            },
            hear);
    }
    jobs.finishAll();
    CHECK(heard == QList{-1, 10, -2, 20, -3, 30});
}

TEST_CASE("as many jobs run at once as there are threads, and no more") {
    std::latch allThree(3);
    QList<std::thread::id> threads;
    JobRunner jobs(3);
    for (int number = 0; number < 30; ++number) {
        const auto job = [&, number] {
            if (number < 3) {
                allThree.arrive_and_wait();
            }
            return std::this_thread::get_id();
        };
        jobs.run(job, [&](std::thread::id id) { threads.append(id); });
    }
    jobs.finishAll();
    CHECK(threads.size() == 30);
    std::ranges::sort(threads);
    CHECK(std::unique(threads.begin(), threads.end()) - threads.begin() == 3);
}

TEST_CASE("a cancelled job is told to stop, or never begins, and gives no result") {
    QList<int> ran;
    QList<int> results;
    const auto note = [&](int number) { results.append(number); };
    const auto quick = [&](int number) { return [&ran, number] { return ran.emplace_back(number); }; };
    const auto endless = [&](const std::stop_token& stop) {
        std::latch stopped(1);
        const std::stop_callback onStop(stop, [&] { stopped.count_down(); });
        stopped.wait();
        return ran.emplace_back(1);
    };
    JobRunner jobs;
    std::stop_source running = jobs.run(endless, note);
    std::stop_source waiting = jobs.run(quick(2), note);
    jobs.run(quick(3), note);

    SECTION("one by one") {
        waiting.request_stop();
        running.request_stop();
        jobs.finishAll();
        CHECK(ran == QList{1, 3});
        CHECK(results == QList{3});
    }
    SECTION("all at once") {
        jobs.cancelAll();
        jobs.run(quick(4), note);
        jobs.finishAll();
        CHECK(ran == QList{1, 4});
        CHECK(results == QList{4});
    }
}

TEST_CASE("a result that is already on its way can still be cancelled") {
    std::latch isOnItsWay(1);
    bool isHandedBack = false;
    JobRunner jobs;
    std::stop_source first = jobs.run([] { return true; }, [&](bool) { isHandedBack = true; });
    jobs.run([&] { isOnItsWay.count_down(); });
    isOnItsWay.wait();

    GENERATE(false, true) ? jobs.cancelAll() : void(first.request_stop());
    jobs.finishAll();
    CHECK_FALSE(isHandedBack);
}

TEST_CASE("a runner that is destroyed does all its jobs first, and drops their results") {
    std::atomic<int> ran = 0;
    int results = 0;
    {
        JobRunner jobs(2);
        for (int number = 0; number < 100; ++number) {
            jobs.run([&] { return ++ran; }, [&](int) { ++results; });
        }
    }
    QCoreApplication::sendPostedEvents();
    CHECK(ran == 100);
    CHECK(results == 0);
}

TEST_CASE("taking a result may destroy the runner") {
    int results = 0;
    std::optional<JobRunner> jobs(std::in_place);
    for (int number = 0; number < 2; ++number) {
        jobs->run([] { return true; },
                  [&](bool) {
                      ++results;
                      jobs.reset();
                  });
    }
    REQUIRE(eventually([&] { return !jobs; }));
    QCoreApplication::sendPostedEvents();
    CHECK(results == 1);
}

} // namespace diorama::test
