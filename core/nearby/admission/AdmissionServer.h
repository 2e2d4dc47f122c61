// The host's end of requests to come in: it takes them, and keeps them until the host has answered.
#pragma once

#include "core/base/Result.h"
#include "core/nearby/admission/AdmissionLimits.h"
#include "core/nearby/admission/Handshake.h"
#include "core/nearby/admission/RequestQuota.h"

#include <QTcpServer>
#include <QTimer>

#include <list>

namespace diorama {

inline constexpr int maxWaitingGuests = 60;
inline constexpr int maxWaitingGuestsPerAddress = 2;
/// Connections that have not come as far as a code.
inline constexpr int maxHandshakes = 128;
inline constexpr int maxHandshakesPerAddress = 4;

struct WaitingGuest {
    quint64 id = 0;
    /// Whatever they typed.
    QString name;
    QString code;

    bool operator==(const WaitingGuest&) const = default;
};

class AdmissionServer : public QObject {
    Q_OBJECT

public:
    /// A connection from an address that `mayAsk` refuses is closed unread.
    explicit AdmissionServer(std::function<bool(const QHostAddress&)> mayAsk, AdmissionLimits limits = {});
    ~AdmissionServer() override;

    /// On that port or, if it is taken, on any other. Returns which.
    Result<quint16> listen(const QHostAddress& address, quint16 port = 0);

    /// The one who has waited longest comes first.
    QList<WaitingGuest> waiting() const;
    /// These do nothing if that guest has gone.
    void admit(quint64 id, const QString& link) { answer(id, link); }
    void decline(quint64 id) { answer(id, std::nullopt); }

signals:
    void waitingChanged();

private:
    struct Caller {
        QTcpSocket* socket;
        QHostAddress address;
        QTimer* deadline;
        HostHandshake handshake;
        /// Not 0 once it is waiting.
        quint64 id = 0;
    };
    using Callers = std::list<Caller>;

    void accept();
    void greet(QTcpSocket* socket, const QHostAddress& address);
    void read(Callers::iterator caller);
    void answer(quint64 id, const std::optional<QString>& link);
    void hangUp(Callers::iterator caller);

    std::function<bool(const QHostAddress&)> m_mayAsk;
    AdmissionLimits m_limits;
    QTcpServer m_server;
    RequestQuota m_quota;
    Callers m_greeted;
    Callers m_waiting;
    quint64 m_lastId = 0;
};

} // namespace diorama
