// An opened channel that remembers what it signalled, and the means to wait for that.
#pragma once

#include "core/net/Channel.h"
#include "core/net/RelayServer.h"
#include "tests/support/Catch.h"
#include "tests/support/Eventually.h"
#include "tests/support/Processes.h"

#include <QProcess>

namespace diorama::test {

struct Member {
    explicit Member(const QString& room, PeerId self = randomId<PeerId>());
    explicit Member(std::unique_ptr<Channel> unopened, PeerId self = {});
    Q_DISABLE_COPY_MOVE(Member)

    bool comesUp() const;
    bool goesDown() const;
    bool hears(const QByteArray& message) const;
    bool seesGo(PeerId peer) const;

    PeerId id;
    int ups = 0;
    QStringList downs;
    QStringList mismatches;
    QByteArrayList messages;
    QList<PeerId> gone;
    /// How many messages had come when the last `gone` did.
    qsizetype messagesBeforeGone = 0;
    std::unique_ptr<Channel> channel;
};

/// A member in a process of its own, which sends "echo " and whatever it hears.
struct DistantMember {
    /// With `hosts` it is the room's founder, Ada.
    explicit DistantMember(const QString& room, bool hosts = false);
    ~DistantMember();

    /// Returns once the process stands still.
    void freeze() const { freezeProcess(process); }
    void thaw() const { thawProcess(process); }

    PeerId id = randomId<PeerId>();
    QProcess process;
};

/// A relay on a free loopback port.
struct TestRelay {
    explicit TestRelay(const RelayLimits& limits = {}, quint16 wantedPort = 0);

    RelayServer server;
    quint16 port;
};

QString linkTo(quint16 port, const QString& room = "studio");
/// The whole answer to a plain HTTP request.
QByteArray httpGet(quint16 port, const QByteArray& path);

} // namespace diorama::test
