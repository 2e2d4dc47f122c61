#include "tests/net/Member.h"

#include "core/net/RoomAddress.h"

#include <QCoreApplication>
#include <QFile>
#include <QTcpSocket>
#include <QTimer>

namespace diorama::test {

Member::Member(const QString& room, PeerId self)
    : Member(makeChannel(RoomAddress::parse(room).value(), self), self) {}

Member::Member(std::unique_ptr<Channel> unopened, PeerId self) : id(self), channel(std::move(unopened)) {
    const Channel* source = channel.get();
    QObject::connect(source, &Channel::up, [this] { ++ups; });
    QObject::connect(source, &Channel::down, [this](const QString& reason) { downs.append(reason); });
    QObject::connect(source, &Channel::secretMismatch,
                     [this](const QString& why) { mismatches.append(why); });
    QObject::connect(source, &Channel::received, [this](const QByteArray& bytes) { messages.append(bytes); });
    QObject::connect(source, &Channel::gone, [this](PeerId peer) {
        gone.append(peer);
        messagesBeforeGone = messages.size();
    });
    channel->open();
}

bool Member::comesUp() const {
    return eventually([this] { return ups > 0; });
}

bool Member::goesDown() const {
    return eventually([this] { return !downs.isEmpty(); });
}

bool Member::hears(const QByteArray& message) const {
    return eventually([&] { return messages.contains(message); });
}

bool Member::seesGo(PeerId peer) const {
    return eventually([&] { return gone.contains(peer); });
}

DistantMember::DistantMember(const QString& room, bool hosts) {
    process.start(QCoreApplication::applicationFilePath(), {hosts ? "--host" : "--echo", room, toHex(id)});
    REQUIRE(eventually([this] { return process.canReadLine(); }));
}

DistantMember::~DistantMember() {
    process.kill();
    process.waitForFinished();
}

TestRelay::TestRelay(const RelayLimits& limits, quint16 wantedPort)
    : server(limits), port(server.listen(QHostAddress::LocalHost, wantedPort).value()) {}

QString linkTo(quint16 port, const QString& room) {
    return QString("ws://127.0.0.1:%1/%2").arg(port).arg(room);
}

QByteArray httpGet(quint16 port, const QByteArray& path) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    eventually([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
    return socket.readAll();
}

} // namespace diorama::test
