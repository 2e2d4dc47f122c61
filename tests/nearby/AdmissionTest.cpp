// Requests to come in over real sockets. All of 127.0.0.0/8 is loopback, which gives each guest an address.
#include "core/nearby/admission/AdmissionRequest.h"
#include "core/nearby/admission/AdmissionServer.h"
#include "tests/nearby/Caller.h"
#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"

#include <deque>

namespace diorama::test {
namespace {

using namespace std::chrono_literals;
using Stage = GuestHandshake::Stage;

const QString hostsLink = "ws://192.0.2.77:4325/big%20studio#maple-otter";

struct Door {
    explicit Door(AdmissionLimits limits = {})
        : server([](const QHostAddress& address) { return address != loopbackAddress(99); }, limits),
          port(server.listen(QHostAddress::LocalHost).value()) {}

    NearbyRoom room() const { return {"id", {"studio", "Ada", 4325, port}, {QHostAddress::LocalHost}}; }
    bool has(qsizetype guests) const {
        return eventually([&] { return server.waiting().size() == guests; });
    }

    AdmissionServer server;
    quint16 port;
};

struct Asker {
    explicit Asker(const NearbyRoom& room, AdmissionLimits limits = {}) : request(room, "Ben", limits) {
        QObject::connect(&request, &AdmissionRequest::codeKnown,
                         [this](const QString& text) { code = text; });
        for (const auto signal : {&AdmissionRequest::admitted, &AdmissionRequest::failed}) {
            QObject::connect(&request, signal, [this](const QString& text) { outcome += text; });
        }
    }

    QString end() const {
        eventually([this] { return !outcome.isEmpty(); });
        return outcome;
    }

    AdmissionRequest request;
    QString code;
    QString outcome;
};

} // namespace

TEST_CASE("a guest asks at the first address that answers, and the link leads there") {
    Door door;
    NearbyRoom room = door.room();
    room.addresses.prepend(loopbackAddress(2));
    Asker ben(room);
    REQUIRE(eventually([&] { return !ben.code.isEmpty(); }));
    REQUIRE(door.server.waiting() == QList{WaitingGuest{1, "Ben", ben.code}});

    SECTION("admitted") {
        door.server.admit(1, hostsLink);
        CHECK(ben.end() == "ws://127.0.0.1:4325/big%20studio#maple-otter");
    }
    SECTION("declined, and made to wait before asking again") {
        door.server.decline(1);
        CHECK(ben.end() == "Ada did not let you in.");
        CHECK(Asker(room).end().contains("no more requests"));
    }
    SECTION("given something that is no link") {
        door.server.admit(1, "file:///etc/passwd");
        CHECK(ben.end().contains("makes no sense"));
    }
    CHECK(door.server.waiting().isEmpty());
}

TEST_CASE("each end learns when the other has gone or takes too long") {
    std::optional<Door> door(std::in_place);
    const NearbyRoom room = door->room();

    SECTION("the guest withdraws") {
        std::optional<Asker> ben(room);
        REQUIRE(door->has(1));
        ben.reset();
        CHECK(door->has(0));
        door->server.admit(1, hostsLink);
    }
    SECTION("the host closes the room") {
        const Asker ben(room);
        REQUIRE(door->has(1));
        door.reset();
        CHECK(ben.end().contains("No answer"));
        CHECK(Asker(room).end().contains("cannot be reached"));
    }
    SECTION("the guest tires of waiting") {
        CHECK(Asker(room, {.deciding = 1ms}).end().contains("No answer"));
    }
    SECTION("the request lapses") {
        door.emplace(AdmissionLimits{.deciding = 1ms});
        CHECK(Asker(door->room()).end().contains("No answer"));
        CHECK(door->server.waiting().isEmpty());
    }
    SECTION("a caller says nothing") {
        door.emplace(AdmissionLimits{.handshake = 1ms});
        CHECK(Caller(door->port, 2, "").isHungUpOn());
    }
}

TEST_CASE("nobody asks from beyond the network") {
    Door door;
    const Caller stranger(door.port, 99);
    CHECK(stranger.isHungUpOn());
    CHECK(stranger.handshake.stage() == Stage::AwaitingCommitment);
}

TEST_CASE("a flood from one address takes two places, and keeps nobody else out") {
    Door door;
    std::deque<Caller> flood;
    while (flood.size() < 100) {
        const Caller& caller = flood.emplace_back(door.port, 66);
        REQUIRE(eventually([&] { return caller.isSettled(); }));
    }
    while (flood.size() < 140) {
        flood.emplace_back(door.port, 66, "");
    }
    REQUIRE(flood.back().isHungUpOn());
    CHECK(door.server.waiting().size() == maxWaitingGuestsPerAddress);

    const Asker ben(door.room());
    CHECK(door.has(maxWaitingGuestsPerAddress + 1));
}

TEST_CASE("silent callers from many addresses keep nobody out") {
    Door door;
    std::deque<Caller> flood;
    while (flood.size() < maxHandshakes + 10) {
        const Caller& caller = flood.emplace_back(door.port, 100 + int(flood.size()), "");
        REQUIRE(eventually([&] { return caller.socket.state() == QAbstractSocket::ConnectedState; }));
    }
    const Asker ben(door.room());
    CHECK(door.has(1));
    CHECK(flood.front().isHungUpOn());
}

TEST_CASE("a class asks at once, and those beyond the limit are told so") {
    Door door;
    std::deque<Caller> pupils;
    while (pupils.size() <= maxWaitingGuests) {
        const Caller& pupil = pupils.emplace_back(door.port, 100 + int(pupils.size()));
        REQUIRE(eventually([&] { return pupil.isSettled(); }));
    }
    CHECK(door.server.waiting().size() == maxWaitingGuests);
    CHECK(door.server.waiting().first().code == pupils.front().handshake.code());
    CHECK(pupils.back().handshake.stage() == Stage::Busy);
}

TEST_CASE("while one guest waits, someone in the middle gets few tries at a code that fits") {
    const bool hasManyAddresses = GENERATE(false, true);
    RequestQuota quota;
    int tries = 0;
    const RequestQuota::Moment start = 1h;
    for (auto now = start; now <= start + AdmissionLimits().deciding; now += 10ms) {
        tries += quota.take(loopbackAddress(hasManyAddresses ? int(now / 10ms) : 1), now) ? 1 : 0;
    }
    // As docs/security.md says.
    CHECK(tries == (hasManyAddresses ? 210 : 24));
}

} // namespace diorama::test
