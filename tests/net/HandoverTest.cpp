#include "core/hosting/HostedChannel.h"
#include "core/hosting/SharedRelay.h"
#include "core/nearby/RoomAnnouncer.h"
#include "core/net/Invitation.h"
#include "tests/nearby/Loopback.h"
#include "tests/net/Member.h"

#include <QDir>
#include <QTcpServer>

#include <list>
#include <random>

using namespace diorama;
using namespace diorama::test;

namespace {

/// Nobody listens on it, and the system gives it to no other test while this lives.
struct RoomPort {
    RoomPort() { REQUIRE(socket.bind(QHostAddress::LocalHost, 0, QAbstractSocket::ShareAddress)); }
    quint16 number() const { return socket.localPort(); }
    /// With a secret that no other run of the tests announces.
    QString link() const {
        static const QString secret = randomSecret();
        return linkTo(number(), "studio#" + secret);
    }

    QTcpSocket socket;
};

struct Person : Member {
    Person(const QString& link, const QString& name, HostRank rank = HostRank::Editor,
           PeerId self = randomId<PeerId>())
        : Member(std::make_unique<HostedChannel>(RoomAddress::parse(link).value(), self, name, rank), self) {
        QObject::connect(static_cast<HostedChannel*>(channel.get()), &HostedChannel::hostChanged,
                         [this](const HostStatus& status) { host = status; });
    }

    HostStatus host;
};

/// Waits until all have that host, who has an heir, and hear each other.
bool gatherAt(const QString& host, const QList<const Person*>& people) {
    return eventually([&] {
        const auto hasHost = [&](const Person* person) {
            return person->host.name == host && person->host.hasHeir &&
                   person->host.relay == people.first()->host.relay;
        };
        if (!std::ranges::all_of(people, hasHost)) {
            return false;
        }
        const QByteArray word = "at " + host.toUtf8() + QByteArray::number(people.first()->ups);
        people.first()->channel->send(word);
        return std::all_of(people.begin() + 1, people.end(),
                           [&](const Person* person) { return person->messages.contains(word); });
    });
}

} // namespace

TEST_CASE("when the host leaves, a window takes over before a script, and gives way when the host returns") {
    const RoomPort port;
    std::optional<Person> ada(std::in_place, port.link(), "Ada", HostRank::Founder);
    const Person script(port.link(), "Script", HostRank::Script, PeerId{1});
    const Person look(port.link(), "Look", HostRank::Never, PeerId{2});
    std::optional<Person> ben(std::in_place, port.link(), "Ben", HostRank::Editor, PeerId{3});
    REQUIRE(gatherAt("Ada", {&*ada, &script, &look, &*ben}));
    CHECK(socketsListening() == 1);

    ada.reset();
    REQUIRE(gatherAt("Ben", {&*ben, &script, &look}));
    CHECK((ben->host.isSelf && ben->host.isStandIn && !script.host.isSelf));
    CHECK(script.downs.contains("Ada has stopped hosting “studio”."));
    CHECK(!script.downs.join(u' ').contains("relay"));

    SECTION("a message for one, and a side room, work at the new host") {
        script.channel->sendTo(ben->id, "for Ben");
        script.channel->send("for all");
        CHECK((ben->hears("for Ben") && look.hears("for all") && !look.messages.contains("for Ben")));
        CHECK(eventually([&] { return script.channel->roundTrip().has_value(); }));
        const Member writer(script.channel->sideChannel(5));
        const Member reader(look.channel->sideChannel(5));
        REQUIRE((writer.comesUp() && reader.comesUp()));
        writer.channel->send("scene");
        CHECK(reader.hears("scene"));
    }
    SECTION("the founder returns") {
        ada.emplace(port.link(), "Ada", HostRank::Founder);
        CHECK(gatherAt("Ada", {&*ada, &script, &look, &*ben}));
        CHECK(eventually([] { return socketsListening() == 1; }));
    }
    SECTION("the stand-in leaves too") {
        ben.reset();
        REQUIRE(eventually([&] { return script.host.isSelf && look.host.name == "Script"; }));
        script.channel->send("still here");
        CHECK(look.hears("still here"));
    }
}

TEST_CASE("a guest takes over from a host whose relay runs on for another room") {
    const RoomPort port;
    const auto relay = relayOnPort(port.number());
    std::optional<Person> ada(std::in_place, port.link(), "Ada", HostRank::Founder);
    const Person ben(port.link(), "Ben");
    const Person script(port.link(), "Script", HostRank::Script);
    REQUIRE(gatherAt("Ada", {&*ada, &ben, &script}));

    ada.reset();
    REQUIRE(gatherAt("Ben", {&ben, &script}));
    {
        // The old link still leads to a relay, where a newcomer must not be told that the room is empty.
        const Person newcomer(port.link(), "Cy", HostRank::Never);
        REQUIRE(newcomer.comesUp());
        CHECK(gatherAt("Ben", {&ben, &newcomer}));
        CHECK(newcomer.ups == 1);
    }

    ada.emplace(port.link(), "Ada", HostRank::Founder);
    CHECK(gatherAt("Ada", {&*ada, &ben, &script}));
}

TEST_CASE("the room outlives a host that is killed, or that vanishes with its sockets open") {
    const RoomPort port;
    DistantMember ada(port.link(), true);
    const Person ben(port.link(), "Ben", HostRank::Editor);
    const Person cy(port.link(), "Cy", HostRank::Script);
    REQUIRE(gatherAt("Ada", {&ben, &cy}));

    const bool vanishes = GENERATE(false, true);
    vanishes ? ada.freeze() : ada.process.kill();
    REQUIRE(eventually([&] { return ben.host.name != "Ada" && ben.host.name == cy.host.name; }));
    CHECK(ben.downs.contains("Ada, who hosts “studio”, is out of reach."));
    ben.channel->send("without Ada");
    CHECK(cy.hears("without Ada"));

    if (vanishes) {
        ada.thaw();
        CHECK(gatherAt("Ada", {&ben, &cy}));
    }
}

TEST_CASE("a guest who is cut off by itself does not claim to be connected") {
    const RoomPort port;
    DistantMember ada(port.link(), true);
    const Person ben(port.link(), "Ben");
    REQUIRE(gatherAt("Ada", {&ben}));

    ada.freeze();
    REQUIRE(eventually([] { return socketsListening() == 1; }));
    CHECK((ben.ups == 1 && !ben.host.isSelf));

    ada.thaw();
    CHECK(eventually([&] { return ben.ups >= 2 && ben.host.name == "Ada" && socketsListening() == 0; }));
}

TEST_CASE("more guests than there are heirs all follow, as one host after another leaves") {
    const RoomPort port;
    std::list<Person> people;
    people.emplace_back(port.link(), "Ada", HostRank::Founder);
    for (quint64 number = 1; number <= maxHeirs + 4; ++number) {
        people.emplace_back(port.link(), QString::number(number), HostRank::Editor, PeerId{number});
    }
    for (int round = 0; round < 3; ++round) {
        QList<const Person*> all;
        for (const Person& person : people) {
            all.append(&person);
        }
        std::list<Person>::iterator host;
        REQUIRE(eventually([&] {
            host = std::ranges::find_if(people, [](const Person& person) { return person.host.isSelf; });
            return host != people.end() && std::ranges::all_of(people, [&](const Person& person) {
                       return person.host.relay == host->host.relay;
                   });
        }));
        REQUIRE(gatherAt(host->host.name, all));
        people.erase(host);
    }
}

TEST_CASE("nobody listens in a room on a relay that runs by itself, not even where it was hosted before") {
    const RoomPort port;
    const bool wasHosted = GENERATE(false, true);
    const QString kept = knownHostsFolder().value() + u'/' + RoomAddress::parse(port.link())->storageName();
    if (wasHosted) {
        const Person ada(port.link(), "Ada", HostRank::Founder);
        const Person ben(port.link(), "Ben");
        REQUIRE(gatherAt("Ada", {&ada, &ben}));
    }
    REQUIRE(QFile::exists(kept) == wasHosted);
    std::optional<TestRelay> relay(std::in_place, RelayLimits(), port.number());
    const Person ben(port.link(), "Ben");
    REQUIRE(ben.comesUp());
    REQUIRE(eventually([&] { return !QFile::exists(kept); }));

    relay.reset();
    // Its tries take longer together than any heir waits.
    REQUIRE(eventually([&] { return ben.downs.size() >= 8; }));
    CHECK(ben.downs.first().contains("was stopped"));
    CHECK(socketsListening() == 0);
    CHECK(ben.host == HostStatus());
}

TEST_CASE(
    "a host that is somewhere else tomorrow is found by its announcement, and an impostor is not followed") {
    const Loopback network;
    const RoomPort yesterday;
    const RoomPort today;
    {
        const Person ada(yesterday.link(), "Ada", HostRank::Founder);
        const Person ben(yesterday.link(), "Ben");
        REQUIRE(gatherAt("Ada", {&ada, &ben}));
    }
    const QByteArray tag = roomTag(RoomAddress::parse(today.link()).value());
    const TestRelay impostor;
    const RoomAnnouncer lure({.title = "studio", .hostName = "Ada", .port = impostor.port, .tag = tag});
    const Person ben(yesterday.link(), "Ben");
    REQUIRE(ben.goesDown());
    CHECK(ben.downs.first() == "Ada has stopped hosting “studio”.");

    const Person ada(today.link(), "Ada", HostRank::Founder);
    const RoomAnnouncer announcer({.title = "studio", .hostName = "Ada", .port = today.number(), .tag = tag});
    CHECK(gatherAt("Ada", {&ada, &ben}));
    CHECK(ben.ups == 1);
}

TEST_CASE(
    "a message about hosting is read back whole, and a damaged one is refused or stays within the limits") {
    const HostCard card{PeerId{7},        "Zoë",
                        HostRank::Editor, {QHostAddress("10.0.0.7"), QHostAddress("fd00::7")},
                        {4325, 50000},    true};
    const HostMessage message{HostMessage::Kind::Succession, card, {card, card}, PeerId{9}};
    const QByteArray bytes = message.toBytes();
    CHECK(HostMessage::read(bytes) == message);
    CHECK(!HostMessage::read(QByteArray(bytes).replace("10.0.0.7", "example.org")));
    CHECK(!HostMessage::read(QByteArray(bytes).replace("50000", "70000")));
    CHECK(!HostMessage::read(
        HostMessage{message.kind, card, QList<HostCard>(maxHeirs + 1, card), {}}.toBytes()));

    std::mt19937 random(16);
    for (int round = 0; round < 5000; ++round) {
        QByteArray damaged = bytes;
        damaged[qsizetype(random() % bytes.size())] = bytes[qsizetype(random() % bytes.size())];
        if (const auto read = HostMessage::read(damaged)) {
            REQUIRE((read->kind <= HostMessage::Kind::Answer && read->card.rank <= HostRank::Never));
            REQUIRE(read->card.ports.size() <= maxHostPorts);
        }
    }
}
