#include "core/net/RelayChannel.h"
#include "tests/net/Member.h"
#include "tests/net/Middleman.h"

#include <QWebSocket>
#include <QWebSocketServer>

using namespace diorama;
using namespace diorama::test;

namespace {

std::unique_ptr<Channel> channelWith(LinkTimeouts timeouts, quint16 port) {
    return std::make_unique<RelayChannel>(QUrl(linkTo(port)), randomId<PeerId>(), timeouts);
}

} // namespace

TEST_CASE("a missing relay is named, and found again by itself after each restart") {
    std::optional<TestRelay> relay(std::in_place);
    const quint16 port = relay->port;
    Member ada(linkTo(port));
    REQUIRE(ada.comesUp());

    relay.reset();
    REQUIRE(eventually([&] { return ada.downs.size() >= 2; }));
    CHECK(ada.downs[0].contains("was stopped"));
    CHECK(ada.downs[1].contains(QString("No relay is running at 127.0.0.1:%1").arg(port)));
    CHECK(!ada.channel->isAlone());
    ada.channel->send("dropped");

    relay.emplace(RelayLimits{}, port);
    const Member ben(linkTo(port));
    REQUIRE(eventually([&] { return ada.ups == 2 && ben.ups == 1; }));
    ada.channel->send("back");
    REQUIRE(ben.hears("back"));
    CHECK(ben.messages.size() == 1);
}

TEST_CASE("a server that says nothing, or is no relay, is told apart") {
    const auto [answer, reason] = GENERATE(table<QByteArray, QString>({
        {"", "does not answer"},
        {"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", "not as a relay"},
    }));
    QTcpServer server;
    REQUIRE(server.listen(QHostAddress::LocalHost));
    QObject::connect(&server, &QTcpServer::newConnection,
                     [&server, bytes = answer] { server.nextPendingConnection()->write(bytes); });

    const Member ada(channelWith({.connectTicks = answer.isEmpty() ? 1 : 60}, server.serverPort()));
    REQUIRE(ada.goesDown());
    CAPTURE(ada.downs.first());
    CHECK(ada.downs.first().contains(reason));
    CHECK(ada.ups == 0);
}

TEST_CASE("a link that dies in silence is noticed, and comes back when the network does") {
    const TestRelay relay;
    Middleman network(relay.port);
    const Member ada(channelWith({.silentTicks = 2}, network.serverPort()));
    REQUIRE(ada.comesUp());

    network.setPace(0);
    REQUIRE(ada.goesDown());
    CHECK(ada.downs.first().contains("stopped answering"));

    network.setPace(10'000);
    CHECK(eventually([&] { return ada.ups == 2; }));
}

TEST_CASE("a message that takes longer than the time-out to travel drops neither end") {
    const TestRelay relay;
    Middleman network(relay.port);
    const Member slowReader(linkTo(network.serverPort(), "down"));
    const Member fastWriter(linkTo(relay.port, "down"));
    const Member slowWriter(linkTo(network.serverPort(), "up"));
    const Member fastReader(linkTo(relay.port, "up"));
    REQUIRE((slowReader.comesUp() && fastWriter.comesUp() && slowWriter.comesUp() && fastReader.comesUp()));

    network.setPace(1000);
    const QByteArray sevenSecondsLong(70'000, 'x');
    fastWriter.channel->send(sevenSecondsLong);
    slowWriter.channel->send(sevenSecondsLong);

    CHECK((slowReader.hears(sevenSecondsLong) && fastReader.hears(sevenSecondsLong)));
    CHECK((slowReader.downs.isEmpty() && slowWriter.downs.isEmpty()));
}

TEST_CASE("a member that reconnects is reported gone before its new messages, and not later") {
    const TestRelay relay;
    Middleman network(relay.port);
    const Member ada(linkTo(relay.port));
    const Member ben(linkTo(network.serverPort()));
    REQUIRE((ada.comesUp() && ben.comesUp()));

    network.dropClients();
    REQUIRE(eventually([&] { return ben.ups == 2; }));
    ben.channel->send("back");

    REQUIRE(ada.hears("back"));
    CHECK(ada.gone == QList{ben.id});
    CHECK(ada.messagesBeforeGone == 0);
    CHECK(httpGet(relay.port, "/metrics").contains("\ndiorama_relay_sockets 2\n"));
}

TEST_CASE("a plain broadcast server will do") {
    QWebSocketServer server("plain", QWebSocketServer::NonSecureMode);
    REQUIRE(server.listen(QHostAddress::LocalHost));
    QList<QWebSocket*> sockets;
    QObject::connect(&server, &QWebSocketServer::newConnection, [&] {
        QWebSocket* socket = sockets.emplace_back(server.nextPendingConnection());
        socket->setParent(&server);
        socket->sendTextMessage("a greeting of its own");
        QObject::connect(socket, &QWebSocket::binaryMessageReceived, [&, socket](const QByteArray& message) {
            sockets[socket == sockets[0] ? 1 : 0]->sendBinaryMessage(message);
        });
    });
    const Member ada(linkTo(server.serverPort()));
    const Member ben(linkTo(server.serverPort()));
    REQUIRE((ada.comesUp() && ben.comesUp()));
    CHECK(!ada.channel->isAlone());

    ada.channel->send("hello");
    REQUIRE(ben.hears("hello"));
    CHECK(ben.messages.size() == 1);
    CHECK(sockets[0]->resourceName() == sockets[1]->resourceName());
}

TEST_CASE("neither a secret nor a sealed room's text crosses the network") {
    const TestRelay relay;
    Middleman network(relay.port);
    const QString link = linkTo(network.serverPort(), "studio#maple-otter");
    const Member ada(link);
    const Member ben(link);
    const Member snoop(channelWith({}, relay.port));
    REQUIRE((ada.comesUp() && ben.comesUp() && snoop.comesUp()));

    const QByteArray text = QByteArray("Crate ").repeated(100);
    ada.channel->send(text);
    REQUIRE(ben.hears(text));
    REQUIRE(eventually([&] { return snoop.messages.join().size() > text.size(); }));
    CHECK(!snoop.messages.join().contains("Crate"));
    CHECK(network.overheard.contains("/studio"));
    CHECK(!network.overheard.contains("maple"));
}
