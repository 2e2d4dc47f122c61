#include "tests/net/Member.h"

#include <QDeadlineTimer>
#include <QTcpSocket>
#include <QWebSocket>

using namespace diorama;
using namespace diorama::test;

namespace {

bool relayReports(const TestRelay& relay, const QByteArray& line) {
    return eventually([&] { return httpGet(relay.port, "/metrics").contains(line); });
}

bool isRoomUnharmed(const TestRelay& relay) {
    const Member ada(linkTo(relay.port, "elsewhere"));
    const Member ben(linkTo(relay.port, "elsewhere"));
    if (!ada.comesUp() || !ben.comesUp()) {
        return false;
    }
    ada.channel->send("hello");
    return ben.hears("hello");
}

/// Enters the room "studio", and then neither reads nor answers pings.
struct StalledClient : QTcpSocket {
    explicit StalledClient(const TestRelay& relay) {
        setReadBufferSize(1);
        connectToHost(QHostAddress::LocalHost, relay.port);
        write("GET /studio HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
              "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        REQUIRE(eventually([this] { return bytesAvailable() > 0; }));
    }
};

} // namespace

TEST_CASE("a full room or relay says so, and lets the next one in when there is space") {
    const bool isRoomFull = GENERATE(true, false);
    const TestRelay relay(isRoomFull ? RelayLimits{.socketsPerRoom = 1} : RelayLimits{.sockets = 1});
    Member ada(linkTo(relay.port));
    REQUIRE(ada.comesUp());

    const Member ben(linkTo(relay.port));
    REQUIRE(ben.goesDown());
    CHECK(ben.downs.first().startsWith(isRoomFull ? "The room" : "The relay"));
    CHECK(ben.downs.first().endsWith("is full."));
    CHECK(ben.ups == 0);
    CHECK(ada.gone.isEmpty());

    ada.channel.reset();
    CHECK(ben.comesUp());
}

TEST_CASE("a message that is too large costs only its sender the link") {
    const TestRelay relay({.messageBytes = 1000});
    const Member ada(linkTo(relay.port));
    const Member ben(linkTo(relay.port));
    REQUIRE((ada.comesUp() && ben.comesUp()));

    ada.channel->send(QByteArray(1001, 'x'));

    CHECK(ada.goesDown());
    CHECK(ben.seesGo(ada.id));
    CHECK((ben.messages.isEmpty() && ben.downs.isEmpty()));
    CHECK(relayReports(relay, "too-large\"} 1"));
}

TEST_CASE("a reader that stalls is dropped, and the room goes on") {
    const bool isTotal = GENERATE(false, true);
    const TestRelay relay(isTotal ? RelayLimits{.bufferedBytes = 4 * mebibyte}
                                  : RelayLimits{.queuedBytesPerSocket = 4 * mebibyte});
    const StalledClient stalled(relay);
    const Member ada(linkTo(relay.port));
    const Member ben(linkTo(relay.port));
    REQUIRE((ada.comesUp() && ben.comesUp()));

    for (int sent = 1; sent <= 32; ++sent) {
        ada.channel->send(QByteArray(mebibyte, 'x'));
        REQUIRE(eventually([&] { return ben.messages.size() == sent; }));
    }

    CHECK(relayReports(relay, isTotal ? "out-of-memory\"} 1" : "too-slow\"} 1"));
    CHECK((ada.downs.isEmpty() && ben.downs.isEmpty()));
}

TEST_CASE("a socket that answers no ping is dropped") {
    const TestRelay relay({.silenceTime = std::chrono::seconds(1)});
    const StalledClient stalled(relay);
    CHECK(relayReports(relay, "silent\"} 1"));
    CHECK(relayReports(relay, "\ndiorama_relay_rooms 0\n"));
}

TEST_CASE("a sender that is too fast is held back, and loses nothing") {
    const TestRelay relay({.bytesPerSecond = 1000});
    const Member ada(linkTo(relay.port));
    const Member ben(linkTo(relay.port));
    REQUIRE((ada.comesUp() && ben.comesUp()));

    // Each message uses up a second's allowance, so six cannot pass within two seconds.
    const QDeadlineTimer twoSeconds(2000);
    for (int sent = 1; sent <= 6; ++sent) {
        ada.channel->send(QByteArray(2000, 'x'));
        REQUIRE(eventually([&] { return ben.messages.size() == sent; }));
    }
    CHECK(twoSeconds.hasExpired());
    CHECK(ada.downs.isEmpty());
}

TEST_CASE("a flood is cut off, and other rooms go on") {
    const TestRelay relay({.messagesPerSecond = 10});
    StalledClient flooder(relay);
    flooder.write(QByteArray("\x82\x81mask!").repeated(1000));

    CHECK(relayReports(relay, "flood\"} 1"));
    CHECK(isRoomUnharmed(relay));
}

TEST_CASE("a request that is endless, garbled or never finished is dropped") {
    const QByteArray request =
        GENERATE(QByteArray(), QByteArray("GET /studio"), QByteArray(100'000, 'A'),
                 QByteArray("\x16\x03\x01"), QByteArray("GET /studio HTTP/1.1\r\nUpgrade: nonsense\r\n\r\n"));
    const TestRelay relay({.handshakeTime = std::chrono::seconds(1)});
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, relay.port);
    socket.write(request);

    CHECK(eventually([&] { return socket.state() == QAbstractSocket::UnconnectedState; }));
    CHECK(isRoomUnharmed(relay));
}

TEST_CASE("a client's text is passed on as a message, and cannot pose as the relay's") {
    const TestRelay relay;
    const Member ada(linkTo(relay.port));
    QWebSocket stranger;
    stranger.open(QUrl(linkTo(relay.port)));
    REQUIRE(
        (ada.comesUp() && eventually([&] { return stranger.state() == QAbstractSocket::ConnectedState; })));

    stranger.sendTextMessage("will 0000000000000001");

    CHECK(ada.hears("will 0000000000000001"));
    CHECK(ada.gone.isEmpty());
}

TEST_CASE("a port in use is named, and the same server can then take another") {
    const TestRelay first;
    RelayServer second;
    const auto taken = second.listen(QHostAddress::LocalHost, first.port);
    REQUIRE(!taken);
    CHECK(taken.error().contains(QString("Port %1 is in use").arg(first.port)));
    CHECK(second.listen(QHostAddress::LocalHost, 0));
}
