// The guest's end of one request to come in. Destroying it withdraws the request.
#pragma once

#include "core/nearby/Announcement.h"
#include "core/nearby/admission/AdmissionLimits.h"
#include "core/nearby/admission/Handshake.h"

#include <QTcpSocket>
#include <QTimer>

namespace diorama {

class AdmissionRequest : public QObject {
    Q_OBJECT

public:
    AdmissionRequest(const NearbyRoom& room, const QString& name, AdmissionLimits limits = {});
    ~AdmissionRequest() override;

signals:
    /// The host sees it too.
    void codeKnown(const QString& code);
    /// One of these two ends it. Their slots must not destroy the request, except with `deleteLater`.
    /// The link leads to the address at which the host has answered, whichever the host put into it.
    void admitted(const QString& link);
    void failed(const QString& reason);

private:
    void connectToNext();
    void read();
    void finishAdmitted();
    void giveUp();
    void fail(const QString& reason);
    void stop();
    QString hostName() const;

    NearbyRoom m_room;
    AdmissionLimits m_limits;
    GuestHandshake m_handshake;
    QTcpSocket m_socket;
    QTimer m_deadline;
    QHostAddress m_address;
    bool m_hasConnected = false;
};

} // namespace diorama
