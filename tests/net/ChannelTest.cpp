// What every kind of channel promises.
#include "core/net/RoomAddress.h"
#include "tests/net/Member.h"

#include <QThread>

#include <deque>

using namespace diorama;
using namespace diorama::test;

namespace {

QString anyKindOfRoom(const TestRelay& relay) {
    const QString room = GENERATE_REF(QString("studio"), QString("open"), QString("sealed#maple-otter"));
    return room == "studio" ? room : linkTo(relay.port, room);
}

} // namespace

TEST_CASE("messages reach the others in order and byte for byte, and never the sender") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    const Member ada(room);
    const Member ben(room);
    const Member cy(room);
    CHECK(ada.ups == 0);
    REQUIRE((ada.comesUp() && ben.comesUp() && cy.comesUp()));

    QByteArrayList sent{"", QByteArray("\0\xff\n", 3), QByteArray(maxMessageBytes, 'x'),
                        "\xff"
                        "dto0123456789abcdef begins as a message with an address does"};
    for (int number = 0; number < 500; ++number) {
        sent.append(QByteArray::number(number));
    }
    ada.channel->send(QByteArray(maxMessageBytes + 1, 'y'));
    for (const QByteArray& message : sent) {
        ada.channel->send(message);
    }

    REQUIRE((ben.hears("499") && cy.hears("499")));
    CHECK((ben.messages == sent && cy.messages == sent));
    ben.channel->send("done");
    REQUIRE(ada.hears("done"));
    CHECK(ada.messages == QByteArrayList{"done"});
}

TEST_CASE("a message for one member reaches only that one, in its place among the others") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    const Member ada(room);
    const Member ben(room);
    const Member cy(room);
    REQUIRE((ada.comesUp() && ben.comesUp() && cy.comesUp()));

    ada.channel->send("first");
    ada.channel->sendTo(ben.id, "for Ben");
    ada.channel->sendTo(randomId<PeerId>(), "for someone who has left");
    ada.channel->send("last");

    REQUIRE((ben.hears("last") && cy.hears("last")));
    CHECK(ben.messages == QByteArrayList{"first", "for Ben", "last"});
    CHECK(cy.messages == QByteArrayList{"first", "last"});
    CHECK(eventually([&] { return ada.channel->roundTrip().has_value(); }));
}

TEST_CASE("members who arrive together each hear whatever is sent once they are up") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    std::deque<Member> members;
    QList<const Member*> arrived;
    for (int seat = 0; seat < 8; ++seat) {
        const Member* member = &members.emplace_back(room);
        QObject::connect(member->channel.get(), &Channel::up, [&, member] {
            const QByteArray name = toHex(member->id).toLatin1();
            member->channel->send("I am " + name);
            for (const Member* earlier : arrived) {
                earlier->channel->send(toHex(earlier->id).toLatin1() + " welcomes " + name);
            }
            arrived.append(member);
        });
    }
    REQUIRE(eventually([&] { return arrived.size() == 8; }));

    for (qsizetype later = 0; later < arrived.size(); ++later) {
        const QByteArray name = toHex(arrived[later]->id).toLatin1();
        for (const Member* earlier : arrived.first(later)) {
            REQUIRE(earlier->hears("I am " + name));
            REQUIRE(arrived[later]->hears(toHex(earlier->id).toLatin1() + " welcomes " + name));
        }
    }
}

TEST_CASE("a killed member is reported gone, after its last message") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    const Member ada(room);
    REQUIRE(ada.comesUp());
    DistantMember ben(room);
    ada.channel->send("hello");
    REQUIRE(ada.hears("echo hello"));

    ben.process.kill();

    REQUIRE(ada.seesGo(ben.id));
    CHECK(ada.messagesBeforeGone == 1);
    CHECK(ada.downs.isEmpty());
}

TEST_CASE("what a member sends just before it leaves still arrives") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    const Member ada(room);
    Member ben(room);
    REQUIRE((ada.comesUp() && ben.comesUp()));
    ada.channel->send("hello");
    ben.channel->send("hello");
    REQUIRE((ada.hears("hello") && ben.hears("hello")));

    ben.channel->send("bye");
    ben.channel.reset();
    if (!RoomAddress::parse(room)->isLink()) {
        // A write to the closed socket must not cost what it has not read.
        ada.channel->send("are you there?");
    }

    REQUIRE(ada.seesGo(ben.id));
    CHECK(ada.messages == QByteArrayList{"hello", "bye"});
    CHECK(ada.messagesBeforeGone == 2);
}

TEST_CASE("a side room reaches only those who know its token") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    const Member ada(room);
    const Member ben(room);
    Member adaAside(ada.channel->sideChannel(7));
    const Member benAside(ben.channel->sideChannel(7));
    const Member benElsewhere(ben.channel->sideChannel(8));
    REQUIRE((ada.comesUp() && ben.comesUp() && adaAside.comesUp() && benAside.comesUp() &&
             benElsewhere.comesUp()));

    const QByteArray snapshot = "\xff"
                                "ds1 any bytes at all";
    adaAside.channel->send(snapshot);
    CHECK(benAside.hears(snapshot));
    adaAside.channel.reset();
    CHECK(benAside.seesGo(ada.id));

    ada.channel->send("turn");
    REQUIRE(ben.hears("turn"));
    CHECK(ben.messages.size() == 1);
    CHECK(ben.gone.isEmpty());
    CHECK(benElsewhere.messages.isEmpty());
}

TEST_CASE("only the first in a room is alone there") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    const Member ada(room);
    CHECK(!ada.channel->isAlone());
    bool wasAloneWhenUp = false;
    QObject::connect(ada.channel.get(), &Channel::up, [&] { wasAloneWhenUp = ada.channel->isAlone(); });
    REQUIRE(ada.comesUp());
    CHECK(wasAloneWhenUp);

    const Member ben(room);
    REQUIRE(ben.comesUp());
    CHECK(!ben.channel->isAlone());
    ben.channel->send("hello");
    REQUIRE(ada.hears("hello"));
    CHECK(!ada.channel->isAlone());
}

TEST_CASE("a channel works on the thread that it is moved to") {
    const TestRelay relay;
    const QString room = anyKindOfRoom(relay);
    CAPTURE(room);
    const Member ada(room);
    REQUIRE(ada.comesUp());

    QThread thread;
    Channel* channel = makeChannel(RoomAddress::parse(room).value(), randomId<PeerId>()).release();
    channel->moveToThread(&thread);
    QObject::connect(&thread, &QThread::started, channel, &Channel::open);
    QObject::connect(&thread, &QThread::finished, channel, &QObject::deleteLater);
    QObject::connect(channel, &Channel::up, channel, [channel] { channel->send("from afar"); });
    thread.start();

    CHECK(ada.hears("from afar"));
    thread.quit();
    thread.wait();
}
