#include "core/net/RelayServer.h"

#include "core/base/Text.h"
#include "core/net/Relay.h"
#include "core/os/Descriptor.h"

#include <QFile>
#include <QSslKey>
#include <QSslSocket>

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

Result<quint16> openDoor(RelayListener& door, const QHostAddress& address, quint16 port) {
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

RelayServer::RelayServer(const RelayLimits& limits)
    : m_relay(std::make_unique<EventLoopThread<Relay>>(limits)) {
    raiseDescriptorLimit();
    m_relay->post([this](Relay& relay) {
        QObject::connect(&relay, &Relay::guestsChanged, [this](int guests) { m_guests = guests; });
    });
}

RelayServer::~RelayServer() = default;

void RelayServer::sayHosted() {
    m_relay->post([](Relay& relay) { relay.sayHosted(); });
}

Result<> RelayServer::useCertificate(const QString& chainPath, const QString& keyPath) {
    return readCertificate(chainPath, keyPath).map([this](const QSslConfiguration& configuration) {
        m_relay->post([configuration](Relay& relay) { relay.door().useTls(configuration); });
    });
}

Result<quint16> RelayServer::listen(const QHostAddress& address, quint16 port) {
    const auto opened = std::make_shared<std::promise<Result<quint16>>>();
    std::future<Result<quint16>> result = opened->get_future();
    m_relay->post([=](Relay& relay) { opened->set_value(openDoor(relay.door(), address, port)); });
    return result.get();
}

} // namespace diorama
