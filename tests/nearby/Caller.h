// Someone who asks to come in from a loopback address of their own.
#pragma once

#include "core/nearby/admission/Handshake.h"
#include "tests/support/Eventually.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace diorama::test {

inline QHostAddress loopbackAddress(int number) {
    return QHostAddress(0x7f000000U + quint32(number));
}

struct Caller {
    /// Without a name it connects and says nothing.
    Caller(quint16 port, int address, const QString& name = "Eve") : handshake(name) {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.bind(loopbackAddress(address));
        socket.connectToHost(QHostAddress::LocalHost, port);
        if (!name.isEmpty()) {
            socket.write(handshake.takeOutput());
        }
        QObject::connect(&socket, &QTcpSocket::readyRead, [this] {
            handshake.receive(socket.readAll());
            socket.write(handshake.takeOutput());
        });
    }

    bool isSettled() const { return handshake.stage() >= GuestHandshake::Stage::AwaitingAnswer; }
    bool isHungUpOn() const {
        return eventually([this] { return socket.state() == QAbstractSocket::UnconnectedState; });
    }

    GuestHandshake handshake;
    QTcpSocket socket;
};

} // namespace diorama::test
