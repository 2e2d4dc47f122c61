// With `--echo ROOM ID` or `--host ROOM ID` this program is a DistantMember's process; otherwise it runs the
// tests.
#include "core/hosting/HostedChannel.h"
#include "tests/support/RunTests.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace diorama;
    if (argc != 4 || (qstrcmp(argv[1], "--echo") != 0 && qstrcmp(argv[1], "--host") != 0)) {
        return test::runTests<QCoreApplication>(argc, argv);
    }
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const RoomAddress room = RoomAddress::parse(arguments[2]).value();
    const PeerId self = fromHex<PeerId>(arguments[3]).value();
    const auto channel = arguments[1] == "--host"
                             ? std::make_unique<HostedChannel>(room, self, "Ada", HostRank::Founder)
                             : makeChannel(room, self);
    QObject::connect(channel.get(), &Channel::up, [] {
        std::puts("up");
        std::fflush(stdout);
    });
    QObject::connect(channel.get(), &Channel::received,
                     [&](const QByteArray& message) { channel->send("echo " + message.left(100)); });
    QObject::connect(channel.get(), &Channel::gone,
                     [&](PeerId peer) { channel->send("gone " + toHex(peer).toLatin1()); });
    channel->open();
    return QCoreApplication::exec();
}
