#include "core/net/RelayServer.h"

#include "core/base/Text.h"
#include "core/net/Relay.h"
#include "core/os/Descriptor.h"

#include <QEventLoop>
#include <QFile>
#include <QSslKey>
#include <QSslSocket>
#include <QThread>

#include <future>

namespace diorama {
namespace {

Result<QByteArray> readPem(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly)) {
        return failure(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    }
    return file.read(mebibyte);
}

Result<QSslConfiguration> readCertificate(const QString& chainPath, const QString& keyPath) {
    const auto chainText = readPem(chainPath);
    const auto keyText = readPem(keyPath);
    if (!chainText || !keyText) {
        return failure(chainText ? keyText.error() : chainText.error());
    }
    const auto chain = QSslCertificate::fromData(*chainText);
    if (chain.isEmpty()) {
        return failure(Text::tr("%1 holds no certificate in PEM form.").arg(chainPath));
    }
    const QSslKey key(*keyText, chain.first().publicKey().algorithm());
    if (key.isNull()) {
        return failure(Text::tr("%1 holds no unencrypted PEM key of the certificate's kind.").arg(keyPath));
    }
    QSslConfiguration configuration;
    configuration.setLocalCertificateChain(chain);
    configuration.setPrivateKey(key);
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    return configuration;
}

Result<quint16> openDoor(RelayDoor& door, const QHostAddress& address, quint16 port) {
    // Qt takes "::" for IPv6 alone, and whoever types it means everyone.
    if (door.listen(address == QHostAddress::AnyIPv6 ? QHostAddress::Any : address, port)) {
        return door.serverPort();
    }
    switch (door.serverError()) {
    case QAbstractSocket::AddressInUseError:
        return failure(Text::tr("Port %1 is in use. Is a relay running already? If not, choose another port.")
                           .arg(port));
    case QAbstractSocket::SocketAddressNotAvailableError:
        return failure(Text::tr("%1 is not an address of this machine.").arg(address.toString()));
    default:
        return failure(Text::tr("Cannot listen on port %1: %2").arg(port).arg(door.errorString()));
    }
}

} // namespace

RelayServer::RelayServer(const RelayLimits& limits, QObject* parent) : QObject(parent) {
    raiseDescriptorLimit();
    std::promise<Relay*> made;
    std::future<Relay*> relay = made.get_future();
    m_thread = std::thread([limits, made = std::move(made)]() mutable {
        QEventLoop loop;
        Relay running(limits);
        made.set_value(&running);
        loop.exec();
    });
    m_relay = relay.get();
    connect(m_relay, &Relay::guestsChanged, this, [this](int guests) {
        m_guests = guests;
        emit guestsChanged(guests);
    });
}

RelayServer::~RelayServer() {
    m_relay->thread()->quit();
    m_thread.join();
}

Result<> RelayServer::useCertificate(const QString& chainPath, const QString& keyPath) {
    return readCertificate(chainPath, keyPath).map([this](const QSslConfiguration& configuration) {
        QMetaObject::invokeMethod(m_relay, [this, configuration] { m_relay->door().useTls(configuration); });
    });
}

Result<quint16> RelayServer::listen(const QHostAddress& address, quint16 port) {
    Result<quint16> result;
    QMetaObject::invokeMethod(
        m_relay, [&] { result = openDoor(m_relay->door(), address, port); }, Qt::BlockingQueuedConnection);
    return result;
}

} // namespace diorama
