#include "core/nearby/admission/AdmissionRequest.h"

#include <QNetworkProxy>
#include <QUrl>

namespace diorama {

AdmissionRequest::AdmissionRequest(const NearbyRoom& room, const QString& name, AdmissionLimits limits)
    : m_room(room), m_limits(limits), m_handshake(name) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(16 * 1024);
    connect(&m_socket, &QTcpSocket::connected, this, [this] {
        m_hasConnected = true;
        m_deadline.start(m_limits.handshake);
        m_socket.write(m_handshake.takeOutput());
    });
    connect(&m_socket, &QTcpSocket::readyRead, this, &AdmissionRequest::read);
    // Not at once, since a socket cannot connect anew from within its own error.
    connect(&m_socket, &QTcpSocket::errorOccurred, this, [this] { m_deadline.start(0); });
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] { m_hasConnected ? giveUp() : connectToNext(); });
    m_deadline.start(0);
}

AdmissionRequest::~AdmissionRequest() {
    stop();
}

void AdmissionRequest::connectToNext() {
    m_socket.abort();
    if (m_room.addresses.isEmpty()) {
        fail(
            tr("%1 cannot be reached. The room may have closed, or a firewall is in the way. Ask for a link.")
                .arg(hostName()));
        return;
    }
    m_address = m_room.addresses.takeFirst();
    m_deadline.start(m_limits.connecting);
    m_socket.connectToHost(m_address, m_room.announcement.admissionPort);
}

void AdmissionRequest::read() {
    using Stage = GuestHandshake::Stage;
    const bool hadCode = !m_handshake.code().isEmpty();
    m_handshake.receive(m_socket.readAll());
    m_socket.write(m_handshake.takeOutput());
    if (!hadCode && !m_handshake.code().isEmpty()) {
        m_deadline.start(m_limits.deciding);
        emit codeKnown(m_handshake.code());
    }
    switch (m_handshake.stage()) {
    case Stage::AwaitingCommitment:
    case Stage::AwaitingReveal:
    case Stage::AwaitingAnswer:
        break;
    case Stage::Admitted:
        finishAdmitted();
        break;
    case Stage::Declined:
        fail(tr("%1 did not let you in.").arg(hostName()));
        break;
    case Stage::Busy:
        fail(tr("%1 takes no more requests just now. Try again in a minute, or ask for a link.")
                 .arg(hostName()));
        break;
    case Stage::Broken:
        fail(tr("The answer makes no sense, and may not be from %1. Ask for a link.").arg(hostName()));
        break;
    }
}

void AdmissionRequest::finishAdmitted() {
    QUrl link(m_handshake.link(), QUrl::StrictMode);
    link.setHost(m_address.toString(), QUrl::DecodedMode);
    if (!link.isValid() || link.scheme() != u"ws") {
        fail(tr("The answer makes no sense, and may not be from %1. Ask for a link.").arg(hostName()));
        return;
    }
    stop();
    emit admitted(link.toString(QUrl::FullyEncoded));
}

void AdmissionRequest::giveUp() {
    fail(tr("No answer came from %1. Click the room to ask again.").arg(hostName()));
}

void AdmissionRequest::fail(const QString& reason) {
    stop();
    emit failed(reason);
}

void AdmissionRequest::stop() {
    m_socket.disconnect(this);
    m_socket.abort();
    m_deadline.stop();
}

QString AdmissionRequest::hostName() const {
    return m_room.announcement.hostName;
}

} // namespace diorama
