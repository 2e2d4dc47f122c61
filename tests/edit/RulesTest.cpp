// What `update` refuses in a room with owners.
#include "core/edit/bytes/ModelBytes.h"
#include "tests/edit/Owned.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

using Topic = Ruling::Topic;

Node noteBy(quint64 key, const Person& writer, Key parent = noKey) {
    Node note{.key = Key{key}, .kind = Kind::Note, .name = "Note", .parent = parent};
    note.set(Field::Text, QString("Look"));
    note.set(Field::Author, writer.name);
    note.set(Field::Person, toHex(writer.id));
    return note;
}

Edit replyAs(Key note, const Person& writer, const QString& text) {
    const QString json =
        R"({"r": {"by": "%1", "person": "%2", "time": "2026-01-01T00:00:00Z", "text": "%3"}})";
    return Set{{note},
               Field::Replies,
               Properties::fromJson(json.arg(writer.name, toHex(writer.id), text).toUtf8()).value(),
               "r"};
}

} // namespace

TEST_CASE_METHOD(OwnedStreet, "a watcher changes nothing, by any Edit and under any name") {
    const StepId step = ben(model, naming(crate, "Barrel")).id;
    REQUIRE(ada.rules(model, {.person = ben.key(), .role = RoomRole::Watcher}).effect == Effect::Nothing);
    ben.person = GENERATE(Person{PersonId{2}, "Ben"}, Person{PersonId{1}, "Ada"});
    const Digest scene = model.scene.digest();
    for (const Edit& edit : QList<Edit>{Delete{{house}}, Undo{step}, Jump{}, Checkpoint{step, "Mine"},
                                        Revert{step}, Open{}, Batch{{naming(tree, "Oak")}},
                                        RevertAll{cy.person.id, {}}, adding(noteBy(9, ben.person))}) {
        CHECK(ben(model, edit).isForbidden);
    }
    CHECK(ben.rules(model, {.person = ben.key(), .role = RoomRole::Owner}).isForbidden);
    CHECK(model.scene.digest() == scene);
    CHECK(fromSnapshot(toSnapshot(model).value()).value().digest() == model.digest());
}

TEST_CASE_METHOD(OwnedStreet, "a name and an id belong to the first key that brings them") {
    Signer twin{4, GENERATE("Ada", " ada", "A\u200bda", "Ada #000000")};
    twin.person.id = ada.person.id;
    const Person shown = twin(model, naming(crate, "Barrel")).author;
    CHECK(shown.name.endsWith(" #" + twin.key().view().first(3).toByteArray().toHex()));
    CHECK(shown.id != ada.person.id);
    CHECK(model.history.at(0).step->author == shown);
    CHECK(ada(model, naming(crate, "Box")).author == ada.person);
    CHECK(update(model, {{PeerId{1}, 9}, ada.person, Delete{{house}}}).effect == Effect::Stale);
}

TEST_CASE_METHOD(OwnedStreet, "a lock holds against every way of changing its group") {
    const Node yard{.key = Key{10}, .name = "Yard"};
    const Node brick{.key = Key{11}, .kind = Kind::Material, .name = "Brick"};
    ada(model, Batch{{adding(yard), adding(brick), Reparent{yard.key, {{house, 0, Transform()}}},
                      Set{{door}, Field::Material, brick.key}}});
    REQUIRE(model.scene.find(house)->parent == yard.key);
    const StepId step = cy(model, naming(door, "Gate")).id;
    ada.rules(model, {.topic = Topic::Lock, .person = cy.key(), .isOn = true, .group = house});

    for (const Edit& edit :
         QList<Edit>{naming(house, "Mine"), Delete{{door}}, Delete{{yard.key}}, moving(yard.key, {1, 0, 0}),
                     adding(box(20, "Gnome", door)), Reparent{house, {{crate, 0, Transform()}}},
                     Reparent{noKey, {{door, 0, Transform()}}}, Set{{brick.key}, Field::Roughness, 0.125F},
                     Undo{step}, Jump{}, Revert{step}, Open{}}) {
        CAPTURE(edit.name());
        CHECK(
            ben(model, edit).refusal.startsWith("“House” is locked, and only Cy or an owner can change it"));
    }
    CHECK(ben(model, naming(yard.key, "Garden")).effect == Effect::NewStep);
    CHECK(ben(model, adding(noteBy(21, ben.person, door))).effect == Effect::NewStep);
    CHECK(cy(model, adding(box(20, "Gnome", door))).effect == Effect::NewStep);
    CHECK(ada(model, naming(door, "Door")).effect == Effect::NewStep);

    // An owner's look at an old step is not the others' to make final.
    ada(model, Jump{step});
    CHECK(ben(model, naming(crate, "Barrel")).isForbidden);
}

TEST_CASE_METHOD(OwnedStreet,
                 "notes and replies bear their writer's name, and only the writer changes them") {
    const Key note{9};
    ada.rules(model, {.topic = Topic::WatchersLeaveNotes, .isOn = true});
    ada.rules(model, {.person = cy.key(), .role = RoomRole::Watcher});
    CHECK(ben(model, adding(noteBy(9, ada.person))).isForbidden);
    REQUIRE(ben(model, adding(noteBy(9, ben.person, crate))).effect == Effect::NewStep);
    CHECK(ben(model, Set{{note}, Field::Author, QString("Ada")}).isForbidden);
    CHECK(ada(model, Set{{note}, Field::Text, QString("Other")}).isForbidden);
    CHECK(cy(model, replyAs(note, ada.person, "No")).isForbidden);
    CHECK(cy(model, replyAs(note, cy.person, "Yes")).effect == Effect::NewStep);
    CHECK(cy(model, Delete{{note}}).isForbidden);
    CHECK(ben(model, replyAs(note, cy.person, "No")).isForbidden);

    Node copy = *model.scene.find(note);
    copy.key = Key{10};
    CHECK(ada(model, Duplicate{{share(copy)}}).effect == Effect::NewStep);
    CHECK(ada(model, Delete{{note}}).effect == Effect::NewStep);
    CHECK(ben(model, undoing(model.history)).effect == Effect::Travel);
}

TEST_CASE_METHOD(OwnedStreet, "where everyone undoes only their own steps, nobody takes back another's") {
    ada.rules(model, {.topic = Topic::OwnUndoOnly, .isOn = true});
    const StepId step = cy(model, naming(crate, "Barrel")).id;
    for (const Edit& edit : QList<Edit>{Undo{step}, Jump{}, Batch{{Revert{step}}}}) {
        CHECK(ben(model, edit).isForbidden);
    }
    CHECK(cy(model, Undo{step}).effect == Effect::Travel);
    CHECK(ben(model, Redo{step}).isForbidden);
}

TEST_CASE_METHOD(OwnedStreet, "letting everyone edit again gives each the role that they had") {
    ada.rules(model, {.person = ben.key(), .role = RoomRole::Watcher});
    ada.rules(model, {.topic = Topic::OthersWatch, .isOn = true});
    CHECK(model.rules->roleOf(cy.key()) == RoomRole::Watcher);
    CHECK(model.rules->roleOf(ada.key()) == RoomRole::Owner);
    ada.rules(model, {.topic = Topic::OthersWatch, .isOn = false});
    CHECK(model.rules->roleOf(cy.key()) == RoomRole::Editor);
    CHECK(model.rules->roleOf(ben.key()) == RoomRole::Watcher);
}

TEST_CASE_METHOD(OwnedStreet,
                 "a room keeps an owner, and of two who depose each other apart the senior stays") {
    CHECK(ada.rules(model, {.person = ada.key(), .role = RoomRole::Editor}).effect == Effect::Refused);
    ada.rules(model, {.person = ben.key(), .role = RoomRole::Owner});
    Model apart = model;
    ben.rules(apart, {.person = ada.key(), .role = RoomRole::Removed});
    ben.rules(apart, {.person = cy.key(), .role = RoomRole::Owner});
    for (int more = GENERATE(0, 3); more > 0; --more) {
        ada.rules(model, {.topic = Topic::OwnUndoOnly, .isOn = true});
    }
    ada.rules(model, {.person = ben.key(), .role = RoomRole::Watcher});

    const RulesRef joined = model.rules->joinedWith(*apart.rules);
    CHECK(joined->digest() == apart.rules->joinedWith(*model.rules)->digest());
    CHECK(joined->roleOf(ada.key()) == RoomRole::Owner);
    CHECK(joined->roleOf(ben.key()) == RoomRole::Watcher);
    CHECK(joined->roleOf(cy.key()) == RoomRole::Editor);
}

TEST_CASE_METHOD(OwnedStreet, "a ruling that was altered, or signed for another room, cannot be read") {
    Rule rule{model.rules->id(),
              model.rules->signedBy(ada.keys, {{.person = ben.key(), .role = RoomRole::Watcher}})};
    const auto isRead = [&] {
        return submissionFromJson(toJson({{PeerId{2}, 9}, ben.person, rule})).has_value();
    };
    REQUIRE(isRead());
    if (GENERATE(true, false)) {
        rule.rulings.first().role = RoomRole::Owner;
    } else {
        rule.roomId = RoomRules::founded(ada.key(), ada.person, "another")->id();
    }
    CHECK(!isRead());
}

} // namespace diorama::test
