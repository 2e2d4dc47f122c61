#include "core/net/PastedLink.h"
#include "core/net/RoomAddress.h"
#include "tests/support/Catch.h"

using namespace diorama;

TEST_CASE("a link is picked out of whatever it was pasted in") {
    const QString link = GENERATE("ws://192.168.1.20:4325/studio#maple-otter-drum-piano-canoe-fox",
                                  "ws://[fd00::2]:4325/town(2)#hush", "wss://relay.example.org/7a/art");
    const QString around = GENERATE(
        "%1", "  %1\n", "%1.", "%1,", "\"%1\"", "'%1'", "<%1>", "(%1)", "[%1]", "{%1}", "“%1”", "„%1“",
        "«%1»", "`%1`", "**%1**", "_join_ %1", "[our room](%1)", "Come to %1.", "Come to %1!", "Is it %1?",
        "(see %1).", "Link: %1, at ten", "%1 is the link", "Hi all,\n%1\nAda", "diorama:%1", "「%1」",
        "リンクは%1。", "（%1）", "\u200e%1\u200b", "%1…", "It is %1 for group #2");
    CAPTURE(around);
    CHECK(linkIn(around.arg(link)) == link);
}

TEST_CASE("picking keeps what belongs to the link, and leaves other text alone") {
    const auto [pasted, picked] = GENERATE(table<QString, QString>({
        {"Room #2.", "Room #2."},
        {"news://host/studio", "news://host/studio"},
        {"ws://host/studio#hush!", "ws://host/studio#hush!"},
        {"ws://host/Ada's town#hush.", "ws://host/Ada's town#hush"},
        {"ws://host/街#a-b-c-d-e-fです", "ws://host/街#a-b-c-d-e-f"},
    }));
    CHECK(linkIn(pasted) == picked);
}

TEST_CASE("a command line's link is taken to the letter, and what the editor copies survives pasting") {
    const QString secret =
        GENERATE("end.", "hush!", "two words", "smile:)", "(a)", "\"quoted\"", "“ja”。", "it's'", "😀.");
    const RoomAddress room = RoomAddress::parse("ws://host/my room)#" + secret).value();
    CAPTURE(room.toString());
    CHECK(room.name() == "my room)");
    CHECK(room.secret() == secret);
    for (const QString around : {"%1", "%1.", "Join (%1)!"}) {
        CHECK(RoomAddress::parse(linkIn(around.arg(room.toString()))).value() == room);
    }
    CHECK(RoomAddress::parse("<" + room.toString() + ">").value() == room);
}
