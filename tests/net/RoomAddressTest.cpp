#include "core/net/RoomAddress.h"
#include "core/net/Invitation.h"
#include "tests/support/Catch.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>

using namespace diorama;

TEST_CASE("what people paste is tidied into one spelling") {
    const auto [typed, tidy] = GENERATE(table<QString, QString>({
        {"  studio\r\n", "studio"},
        {"Room #2", "Room #2"},
        {"../x", "../x"},
        {"7a/art", "7a/art"},
        {"Cafe\u0301", "Caf\u00e9"},
        {" WS://Host/Studio/ ", "ws://host:4325/Studio"},
        {"ws://host:80//a//b", "ws://host:80/a/b"},
        {"wss://host:443/studio/#maple-otter", "wss://host/studio#maple-otter"},
        {"ws://[::1]/studio", "ws://[::1]:4325/studio"},
        {"ws://host/Cafe%CC%81 7", "ws://host:4325/Caf\u00e9%207"},
        {"ws://host/100%25%23#a%23b c", "ws://host:4325/100%25%23#a#b%20c"},
    }));
    CAPTURE(typed);
    const auto room = RoomAddress::parse(typed);
    REQUIRE(room);
    CHECK(room->toString() == tidy);
    CHECK(RoomAddress::parse(tidy).value() == *room);
    CHECK(room->storageName() == RoomAddress::parse(tidy)->storageName());
    CHECK(room->storageName().contains(QRegularExpression("^[0-9a-f]+$")));
}

TEST_CASE("what is no room is refused with the cause, and without its secret") {
    const auto [typed, cause] = GENERATE(table<QString, QString>({
        {" ", "name or a link"},
        {"two\nlines", "line breaks"},
        {"ws://host/a%0Ab#hush", "line breaks"},
        {QString(maxRoomNameLength + 1, u'x'), "at most"},
        {"http://host/studio#hush", "begins with"},
        {"host:4325/studio#hush", "begins with"},
        {"relay.example.org/studio#hush", "begins with"},
        {"ws:/host/studio", "begins with"},
        {"ws:///studio", "host or port"},
        {"ws://host:99999/studio#hush", "host or port"},
        {"ws://host/#hush", "names no room"},
        {"ws://host/studio#", "secret"},
        {"ws://me@host/studio", "user name"},
    }));
    CAPTURE(typed);
    const auto room = RoomAddress::parse(typed);
    REQUIRE(!room);
    CHECK(room.error().contains(cause));
    CHECK(!room.error().contains("hush"));
}

TEST_CASE("a secret is part of the room, but of nothing that is shown or sent") {
    const auto room = RoomAddress::parse("ws://host/class/studio#hush").value();
    CHECK(room.name() == "studio");
    CHECK(room.secret() == "hush");
    CHECK(room.toDisplayString() == "ws://host:4325/class/studio");
    CHECK(!room.relayUrl().hasFragment());
    CHECK(room.storageName() != RoomAddress::parse("ws://host/class/studio#other")->storageName());
}

TEST_CASE("private rooms survive being passed to a new window") {
    const RoomAddress untitled = RoomAddress::untitled();
    CHECK((untitled.isPrivate() && !untitled.isForFile() && !untitled.isLink()));
    CHECK(RoomAddress::parse(untitled.toString()).value() == untitled);
    CHECK(RoomAddress::untitled() != untitled);
    CHECK(!RoomAddress::parse("file:notes")->isPrivate());
}

TEST_CASE("a file has one room, by any path, before and after it exists", "[posix]") {
    const QTemporaryDir folder;
    REQUIRE(QFile::link(folder.path(), folder.filePath("shortcut")));
    const RoomAddress room = RoomAddress::forFile(folder.filePath("shortcut/town.diorama"));
    REQUIRE(QFile(folder.filePath("town.diorama")).open(QFile::WriteOnly));

    CHECK(RoomAddress::forFile(folder.filePath("./town.diorama")) == room);
    CHECK(RoomAddress::forFile(folder.filePath("city.diorama")) != room);
    CHECK(RoomAddress::parse(room.toString())->isForFile());
}

TEST_CASE("secrets are six of 256 plain words") {
    const QRegularExpression shape("^[a-z]{3,8}(-[a-z]{3,8}){5}$");
    QSet<QString> words;
    for (int count = 0; count < 3000; ++count) {
        const QString secret = randomSecret();
        REQUIRE(secret.contains(shape));
        for (const QString& word : secret.split(u'-')) {
            words.insert(word);
        }
    }
    CHECK(words.size() == 256);
}

TEST_CASE("a room's tag follows its name and secret, and not its address") {
    const auto tagOf = [](const char* link) { return roomTag(RoomAddress::parse(link).value()); };
    const QByteArray tag = tagOf("ws://10.0.0.1/studio#hush");
    CHECK(tag.size() == 16);
    CHECK(tagOf("wss://relay.invalid/studio#hush") == tag);
    CHECK(tagOf("ws://10.0.0.1/attic#hush") != tag);
    CHECK(tagOf("ws://10.0.0.1/studio#hash") != tag);
    CHECK(tagOf("ws://10.0.0.1/studio").isEmpty());
}
