#include "tests/support/Catch.h"
#include "tests/support/ScriptedPeer.h"

#include <QSettings>

namespace diorama::test {
namespace {

QStringList labelsSeenBy(ScriptedPeer& peer) {
    QStringList labels;
    for (const QJsonValue step : peer.ask("history")["steps"].toArray()) {
        labels.append(step["label"].toString());
    }
    return labels;
}

} // namespace

TEST_CASE("members with different languages share a room, and each reads the history in their own",
          "[posix]") {
    RelayProgram relay;
    Machine english;
    Machine german;
    german.environment.insert("LANGUAGE", "de");
    // What a person chose counts for more than the system's language.
    Machine japanese;
    japanese.environment.insert("LANGUAGE", "de");
    QSettings(japanese.path("diorama/editor.conf"), QSettings::IniFormat).setValue("language", "ja");
    ScriptedPeer ada(english, relay.link("studio"));
    ScriptedPeer ben(german, relay.link("studio"));
    ScriptedPeer chie(japanese, relay.link("studio"));
    REQUIRE(meet({&ada, &ben, &chie}));

    ben.edit(R"({"edit": "add", "key": 1, "kind": "box", "name": "Kiste"})");
    REQUIRE(meet({&ada, &ben, &chie}));
    chie.edit(R"({"edit": "set", "keys": [1], "field": "color", "value": "#cc8844"})");
    REQUIRE(meet({&ada, &ben, &chie}));

    CHECK(labelsSeenBy(ada).join(u'|') == "Add Kiste|Set Colour of Kiste");
    CHECK(labelsSeenBy(ben).join(u'|') == "Kiste hinzufügen|Kiste: Farbe setzen");
    CHECK(labelsSeenBy(chie).join(u'|') == "Kiste を追加|Kiste の色を設定");
}

} // namespace diorama::test
