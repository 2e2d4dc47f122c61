#include "core/authoring/Replying.h"
#include "core/base/IsoTime.h"
#include "tests/panels/PanelDesk.h"
#include "ui/panels/changes/ChangesPanel.h"
#include "ui/panels/inspector/InspectorPanel.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/notes/ReadMarks.h"
#include "ui/workspace/past/Comparison.h"

namespace diorama::test {
namespace {

constexpr Key bensNote{9};

Person benHimself() {
    return {PersonId{2}, "Ben"};
}

Node noteByBen(Key key = bensNote) {
    return signedNote(Node{key, Kind::Note, "Note"}.with(Field::Text, QString("<b>Too</b> low")),
                      benHimself(), WallTime{1'614'600'000});
}

void replyAsBen(PanelDesk& desk, const QString& text) {
    desk.asBen(replying(desk.node(bensNote), text, benHimself(), WallTime{1}).value());
}

} // namespace

TEST_CASE("times are read as ISO 8601, and nothing else is") {
    CHECK(isoTime(1'614'600'000) == "2021-03-01T12:00:00Z");
    for (const char* noon : {"2021-03-01T12:00:00Z", "2021-03-01T12:00:00.999Z", "2021-03-01T14:30:00+02:30",
                             "2021-02-28T23:00:00-13:00"}) {
        CHECK(secondsOfIsoTime(noon) == 1'614'600'000);
    }
    for (const char* bad : {"noon", "2021-03-01", "2021-03-01T12:00:00", "2021-02-29T12:00:00Z",
                            "2021-03-01T24:00:00Z", "2021-03-01T12:00:00Z\n"}) {
        CAPTURE(bad);
        CHECK_FALSE(check(Field::Time, QString(bad)));
    }
}

TEST_CASE("replies that are malformed or past their limits are refused") {
    const auto isSound = [](const QByteArray& json) {
        return check(Field::Replies, Properties::fromJson(json).value()).has_value();
    };
    CHECK(isSound(R"({"a": {"text": "Yes"}})"));
    for (const char* bad :
         {R"({"a": "Yes"})", R"({"a": {"by": "Ben"}})", R"({"": {"text": "Yes"}})", R"({"a": {"text": 1}})",
          R"({"a": {"text": "Yes", "time": "noon"}})", R"({"a": {"text": "Yes", "person": "Ben"}})",
          R"({"a": {"text": "Yes", "number": -1}})", R"({"a": {"text": "Yes", "number": 1000001}})"}) {
        CAPTURE(bad);
        CHECK_FALSE(isSound(bad));
    }
    CHECK_FALSE(isSound(R"({"a": {"text": ")" + QByteArray(maxTextLength + 1, 'x') + "\"}}"));

    SoloModel room(sceneOf({noteByBen()}));
    const auto next = [&] {
        return replying(*room.model().scene.find(bensNote), QString(maxTextLength, u'x'), benHimself(),
                        WallTime{1});
    };
    // Each takes about 1,110 bytes.
    for (int count = 0; count < 58; ++count) {
        REQUIRE(room.editAsOther(next().value()).effect == Outcome::Effect::NewStep);
    }
    CHECK(next().error().contains("64 KiB"));
}

TEST_CASE("a note's conversation takes replies, and lets one change only one's own words") {
    DeskWith<InspectorPanel> desk(sceneOf({noteByBen()}));
    desk.select({bensNote});
    desk.catchUp();
    CHECK(desk.says("<b>Too</b> low"));
    CHECK(desk.says("Mar 2021"));
    CHECK_FALSE(desk.find("Author"));
    CHECK_FALSE(desk.find("Edit the Note"));

    desk.click(desk.find("Reply"));
    desk.type("Raised");
    replyAsBen(desk, "Any news?");
    CHECK_FALSE(desk.find("Delete the Reply"));
    desk.press(Qt::Key_Return);
    desk.settle();
    const NoteMessage own = conversationOf(desk.node(bensNote)).last();
    CHECK((own.by == "Ada" && own.person == "0000000000000001" && own.text == "Raised" && own.number == 2));
    CHECK(desk.field("Reply").text().isEmpty());

    desk.click(desk.find("Delete the Reply"));
    desk.settle();
    CHECK_FALSE(desk.says("Raised"));
    CHECK(desk.says("Any news?"));
    desk.asAda(undoing(desk.workspace.model().history));
    CHECK(desk.says("Raised"));
}

TEST_CASE("others' words are unread until they have been on screen") {
    DeskWith<InspectorPanel> desk(sceneOf({noteByBen()}));
    const auto unread = [&] {
        return desk.workspace.readMarks().unreadCount(desk.workspace.scene().shared(bensNote));
    };
    replyAsBen(desk, "Any news?");
    desk.asAda(replying(desk.node(bensNote), "Soon", desk.model.me(), WallTime{2}).value());
    CHECK(unread() == 2);

    desk.select({bensNote});
    desk.window.repaint();
    desk.catchUp();
    CHECK(unread() == 0);
    CHECK(desk.says("New"));
    desk.select({});
    desk.asBen(Set{{bensNote}, Field::Done, true});
    CHECK(unread() == 0);
    desk.asBen(Set{{bensNote}, Field::Text, QString("Too high")});
    CHECK(unread() == 1);
}

TEST_CASE("a reply is a change of its own") {
    DeskWith<ChangesPanel> desk(sceneOf({noteByBen()}));
    desk.workspace.comparison().setSaved(desk.workspace.scene());
    replyAsBen(desk, "Any news?");
    CHECK(desk.rows() == QStringList{"Note", "Reply: “Any news?” by Ben"});
}

TEST_CASE("notes at one spot each have a pin of their own, by which they are picked") {
    Scene scene;
    for (quint64 key = 1; key <= 20; ++key) {
        scene.put(share(noteByBen(Key{key})));
    }
    PanelDesk desk(scene);
    const QList<NotePin> pins = desk.workspace.picker().notePins();
    REQUIRE(pins.size() == 20);
    for (const NotePin& pin : pins) {
        CHECK(desk.workspace.picker().nodeAt(pin.center + QPointF(8, -8)) == pin.key);
        CHECK(std::ranges::count_if(pins, [&](const NotePin& other) {
                  return QLineF(pin.center, other.center).length() < 28;
              }) == 1);
    }
}

} // namespace diorama::test
