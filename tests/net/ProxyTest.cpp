#include "core/net/RelayChannel.h"
#include "tests/net/Member.h"

#include <QNetworkProxyFactory>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace diorama;
using namespace diorama::test;

namespace {

/// An HTTP proxy on loopback. Whatever a client asks for, it leads to `relayPort`.
struct SchoolProxy : QTcpServer {
    enum class Manner { Tunnels, Forbids, Swallows, IsDown, AsksForLogin };

    explicit SchoolProxy(Manner manner, quint16 relayPort = 0) {
        REQUIRE(listen(QHostAddress::LocalHost));
        route = QNetworkProxy(QNetworkProxy::HttpProxy, "127.0.0.1", serverPort());
        if (manner == Manner::IsDown) {
            close();
        }
        connect(this, &QTcpServer::newConnection, [=, this] {
            QTcpSocket* client = nextPendingConnection();
            connect(client, &QIODevice::readyRead, this, [=, this] { answer(client, manner, relayPort); });
        });
    }

    void answer(QTcpSocket* client, Manner manner, quint16 relayPort) {
        if (manner == Manner::Swallows || !client->peek(4096).contains("\r\n\r\n")) {
            return;
        }
        const QByteArray request = client->readAll();
        logins += int(request.contains("Basic "));
        const bool hasLogin = request.contains("Basic " + QByteArray("ada:sesame").toBase64());
        if (manner == Manner::Forbids) {
            client->write("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
        } else if (manner == Manner::AsksForLogin && !hasLogin) {
            client->write("HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic realm=\"school\"\r\nContent-Length: "
                          "0\r\n\r\n");
        } else {
            ++tunnels;
            client->disconnect(this);
            auto* relay = new QTcpSocket(client);
            relay->connectToHost(QHostAddress::LocalHost, relayPort);
            connect(client, &QIODevice::readyRead, relay, [=] { relay->write(client->readAll()); });
            connect(relay, &QIODevice::readyRead, client, [=] { client->write(relay->readAll()); });
            client->write("HTTP/1.1 200 OK\r\n\r\n");
        }
    }

    QString name() const { return QString("127.0.0.1:%1").arg(route.port()); }

    QNetworkProxy route;
    int tunnels = 0;
    int logins = 0;
};

using Manner = SchoolProxy::Manner;

/// A link that refuses the direct way, as the school's firewall would.
struct BlockedLink {
    BlockedLink() { REQUIRE(reserved.bind(QHostAddress::LocalHost)); }
    quint16 port() const { return reserved.localPort(); }

    QTcpSocket reserved;
};

std::unique_ptr<Channel> channelBehind(const QList<QNetworkProxy>& proxies, quint16 port) {
    // Nothing here may succeed merely by waiting for a time-out.
    const LinkTimeouts patient{.connectTicks = 3600};
    return std::make_unique<RelayChannel>(QUrl(linkTo(port)), randomId<PeerId>(), patient,
                                          [proxies](const QUrl&) { return proxies; });
}

} // namespace

TEST_CASE("the system is asked for the proxy of a link's scheme") {
    struct Settings : QNetworkProxyFactory {
        QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override {
            return {QNetworkProxy(QNetworkProxy::HttpProxy, query.protocolTag() + ".invalid", 3128)};
        }
    };
    QNetworkProxyFactory::setApplicationProxyFactory(new Settings);
    const auto restore = qScopeGuard([] { QNetworkProxyFactory::setUseSystemConfiguration(true); });
    CHECK(nameOfProxy(systemProxiesFor(QUrl("wss://relay.invalid/a")).first()) == "https.invalid:3128");
    CHECK(nameOfProxy(systemProxiesFor(QUrl("ws://relay.invalid/a")).first()) == "http.invalid:3128");
}

TEST_CASE("a proxy that does not lead to the relay is passed over, for the next one or the direct way") {
    const TestRelay relay;
    const SchoolProxy useless(
        GENERATE(Manner::Forbids, Manner::Swallows, Manner::IsDown, Manner::AsksForLogin));
    const SchoolProxy second(Manner::Tunnels, relay.port);
    const BlockedLink blocked;

    const Member near(channelBehind({useless.route}, relay.port));
    const Member far(channelBehind({useless.route, second.route}, blocked.port()));
    REQUIRE((near.comesUp() && far.comesUp()));
    far.channel->send("hello");
    CHECK(near.hears("hello"));
    CHECK((near.downs.isEmpty() && far.downs.isEmpty()));
    CHECK(proxyAskingForLogin().isEmpty());

    const int tunnels = second.tunnels;
    const Member transfer(far.channel->sideChannel(7));
    CHECK(transfer.comesUp());
    CHECK(second.tunnels == tunnels + 1);
}

TEST_CASE("a proxy is named in its errors") {
    const auto [manner, words] = GENERATE(table<Manner, QString>({
        {Manner::Forbids, "The proxy %1 forbids connections to 127.0.0.1"},
        {Manner::IsDown, "The proxy %1 cannot be reached"},
    }));
    const SchoolProxy proxy(manner);
    const BlockedLink blocked;
    const Member ada(channelBehind({proxy.route}, blocked.port()));
    REQUIRE(ada.goesDown());
    CAPTURE(ada.downs.first());
    CHECK(ada.downs.first().contains(words.arg(proxy.name())));
    CHECK(ada.downs.first().startsWith("No relay is running"));
}

TEST_CASE("a proxy's password is asked for until it is right, and a wrong one is tried once") {
    const TestRelay relay;
    const SchoolProxy proxy(Manner::AsksForLogin, relay.port);
    const BlockedLink blocked;
    const Member ada(channelBehind({proxy.route}, blocked.port()));
    REQUIRE(ada.goesDown());
    CHECK(ada.downs.first() == "The proxy " + proxy.name() + " asks for a user name and a password.");
    CHECK(proxyAskingForLogin() == proxy.name());

    setProxyLogin(proxy.name(), "ada", "barley");
    REQUIRE(eventually([&] { return ada.downs.last().contains("does not accept"); }));
    CHECK(!ada.downs.join(u' ').contains("barley"));
    const qsizetype tries = ada.downs.size();
    REQUIRE(eventually([&] { return ada.downs.size() >= tries + 2; }));
    CHECK(ada.downs.last().contains("does not accept"));
    CHECK(proxy.logins == 1);

    setProxyLogin(proxy.name(), "ada", "sesame");
    CHECK(ada.comesUp());
    CHECK(proxyAskingForLogin().isEmpty());
}

TEST_CASE("a system that is slow to list its proxies holds up neither the thread nor the direct way") {
    const TestRelay relay;
    std::promise<void> answer;
    const auto lookUp = [answered = answer.get_future().share()](const QUrl&) {
        answered.wait();
        return QList<QNetworkProxy>();
    };
    const Member ada(
        std::make_unique<RelayChannel>(QUrl(linkTo(relay.port)), PeerId{1}, LinkTimeouts(), lookUp));
    CHECK(ada.comesUp());
    answer.set_value();
}
