#include "core/net/RoomAddress.h"
#include "core/os/Folders.h"
#include "tests/net/Member.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace diorama;
using namespace diorama::test;

namespace {

QStringList seatFiles() {
    return QDir(runtimeFolder("seats").value())
        .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
}

auto useRuntimeFolder(const QString& path) {
    const QByteArray before = qgetenv("XDG_RUNTIME_DIR");
    const QByteArray dataBefore = qgetenv("XDG_DATA_HOME");
    REQUIRE(QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(path));
    qputenv("XDG_DATA_HOME", QFile::encodeName(QFileInfo(path).dir().filePath("data")));
    return qScopeGuard([before, dataBefore] {
        qputenv("XDG_RUNTIME_DIR", before);
        qputenv("XDG_DATA_HOME", dataBefore);
    });
}

bool canTalk(const Member& speaker, const Member& listener) {
    if (!speaker.comesUp() || !listener.comesUp()) {
        return false;
    }
    speaker.channel->send("hello");
    return listener.hears("hello");
}

} // namespace

TEST_CASE("any name is only text, in a folder of any depth") {
    const QTemporaryDir folder;
    const auto restore = useRuntimeFolder(folder.filePath(QString(GENERATE(1, 200), u'd')));
    const QString name = GENERATE(QString("../x"), QString("*"), QString(maxRoomNameLength, u'\u6728'));
    {
        const Member ada(name);
        const Member ben(name);
        CHECK(canTalk(ada, ben));
        CHECK(openLocalRooms() == QStringList{name});
    }
    CHECK(seatFiles().isEmpty());
}

TEST_CASE("open rooms are listed once each, private and side rooms never") {
    const Member ada("Werkstatt");
    const Member ben("atelier");
    const Member cy("atelier");
    const Member untitled(RoomAddress::untitled().toString());
    const Member aside(ada.channel->sideChannel(1));
    REQUIRE((ada.comesUp() && ben.comesUp() && cy.comesUp() && untitled.comesUp() && aside.comesUp()));

    CHECK(openLocalRooms() == QStringList{"atelier", "Werkstatt"});
    CHECK(ada.channel->isAlone());
}

TEST_CASE("a killed member counts for nothing, and the next to enter any room clears its files") {
    { const DistantMember killed("studio"); }
    CHECK(seatFiles().size() == 2);
    CHECK(openLocalRooms().isEmpty());
    {
        const Member ada("elsewhere");
        REQUIRE(ada.comesUp());
    }
    CHECK(seatFiles().isEmpty());
}

TEST_CASE("a member whose own lock has vanished does not claim to be alone, and is found again", "[posix]") {
    const Member ada("studio");
    REQUIRE(ada.comesUp());
    REQUIRE(QDir(runtimeFolder("seats").value()).removeRecursively());
    CHECK(!ada.channel->isAlone());

    const Member ben("studio");
    REQUIRE(eventually([&] { return ada.ups == 2; }));
    CHECK(canTalk(ada, ben));
    CHECK(canTalk(ben, ada));
}

TEST_CASE("a frozen member holds nobody up, and learns on waking that it missed something") {
    const DistantMember frozen("studio");
    frozen.freeze();
    const Member ada("studio");
    const Member ben("studio");
    REQUIRE(canTalk(ada, ben));

    const QByteArray large(mebibyte, 'x');
    constexpr qsizetype count = maxQueuedBytes / mebibyte + 8;
    for (qsizetype sent = 1; sent <= count; ++sent) {
        ada.channel->send(large);
        REQUIRE(eventually([&] { return ben.messages.size() == sent + 1; }));
    }
    CHECK(ben.gone.isEmpty());

    frozen.thaw();
    REQUIRE(ada.hears("gone " + toHex(ada.id).toLatin1()));
    CHECK(ada.messages.size() < count);
    ada.channel->send("awake?");
    CHECK(ada.hears("echo awake?"));
}

TEST_CASE("a room that cannot be opened says why, and opens once it can") {
    const QTemporaryDir folder;
    const auto restore = useRuntimeFolder(folder.filePath("run"));
    QFile obstacle(folder.filePath("run/diorama"));
    REQUIRE(obstacle.open(QFile::WriteOnly));

    const Member ada("studio");
    REQUIRE(ada.goesDown());
    CHECK(ada.downs.first().contains("run/diorama"));
    ada.channel->send("dropped");

    REQUIRE(obstacle.remove());
    CHECK(ada.comesUp());
}
