#include "core/os/LocalSockets.h"
#include "tests/os/Child.h"

#include <QDir>
#include <QLocalSocket>

using namespace diorama;
using namespace diorama::test;

TEST_CASE("what a caller wrote arrives, though it has gone before it is accepted") {
    const QTemporaryDir folder;
    const QString inner =
        folder.filePath(GENERATE(QString("木"), QString(150, u'd') + u'/' + QString(150, u'e')));
    REQUIRE(QDir().mkpath(inner));
    LocalListener listener;
    REQUIRE(listener.listen(inner + "/socket"));
    CHECK(!listener.isSomeoneWaiting());
    {
        QLocalSocket caller;
        connectToListener(caller, inner + "/socket");
        REQUIRE(caller.state() == QLocalSocket::ConnectedState);
        CHECK(listener.isSomeoneWaiting());
        caller.write("goodbye");
        caller.flush();
    }
    QByteArray heard;
    QObject::connect(&listener, &LocalListener::newConnection, [&] {
        QLocalSocket* socket = listener.nextPendingConnection();
        QObject::connect(socket, &QLocalSocket::readyRead, [&heard, socket] { heard += socket->readAll(); });
    });
    CHECK(eventually([&] { return heard == "goodbye"; }));
    listener.close();
    CHECK(!QFile::exists(inner + "/socket"));
}

TEST_CASE("a frozen listener can be called, a killed one cannot, and another can take its place") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("socket");
    const auto answers = [&] {
        QLocalSocket caller;
        connectToListener(caller, path);
        return caller.state() == QLocalSocket::ConnectedState;
    };
    CHECK(!answers());
    Child child;
    child.tell("listen " + path);
    child.freeze();
    for (int call = 0; call < 100; ++call) {
        REQUIRE(answers());
    }
    child.crash();
    CHECK(!answers());
    LocalListener listener;
    REQUIRE(listener.listen(path));
    CHECK(answers());
}
