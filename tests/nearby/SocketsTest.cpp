#include "core/nearby/RoomAnnouncer.h"
#include "core/nearby/RoomBrowser.h"
#include "tests/nearby/Loopback.h"
#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"

namespace diorama::test {

TEST_CASE("tests use no network for discovery unless they ask for loopback") {
    CHECK(discoveryNetworks().isEmpty());
    CHECK(RoomBrowser().state() == MulticastState::NoNetwork);

    const Loopback loopback;
    REQUIRE(discoveryNetworks().size() == 1);
    CHECK(discoveryNetworks().first().name == "lo");
}

TEST_CASE("a browser sees a room come, change and go") {
    const Loopback loopback;
    const RoomBrowser browser;
    const auto heard = [&] {
        const auto room = std::ranges::find(browser.rooms(), loopback.title,
                                            [](const NearbyRoom& one) { return one.announcement.title; });
        return room == browser.rooms().end() ? NearbyRoom() : *room;
    };
    Announcement announcement{loopback.title, "Ada", 4325};

    std::optional<RoomAnnouncer> announcer(announcement);
    REQUIRE(eventually([&] { return heard().announcement == announcement; }));
    CHECK(heard().addresses.first() == QHostAddress(QHostAddress::LocalHost));

    announcement.tag = "tag";
    announcer->setAnnouncement(announcement);
    REQUIRE(eventually([&] { return heard().announcement == announcement; }));

    announcer.reset();
    CHECK(eventually([&] { return heard().id.isEmpty(); }));
}

} // namespace diorama::test
