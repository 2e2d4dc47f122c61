#include "core/scene/NodeBytes.h"
#include "core/scene/NodeJson.h"
#include "tests/support/Catch.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

TEST_CASE("each row of the table of fields is in its place, with a default that it allows") {
    for (int index = 0; index <= int(lastField); ++index) {
        CHECK(infoOf(Field(index)).field == Field(index));
        CHECK(fieldNamed(infoOf(Field(index)).name) == Field(index));
    }
    for (int index = 0; index <= int(lastKind); ++index) {
        CHECK(kindNamed(nameOf(Kind(index))) == Kind(index));
        for (Field field : fieldsOf(Kind(index))) {
            CHECK(check(field, defaultOf(Kind(index), field)));
        }
    }
}

TEST_CASE("nodes are equal whatever the order in which their fields were set") {
    const Node crate = box(1, "Crate");
    const Node shiny = crate.with(Field::Metallic, 1.0F).with(Field::Locked, true);
    CHECK(shiny == crate.with(Field::Locked, true).with(Field::Metallic, 1.0F));
    CHECK(shiny.with(Field::Metallic, 0.0F).with(Field::Locked, false) == crate);
    CHECK(differingFields(crate, shiny.with(Field::Name, QString("Safe"))) ==
          QList{Field::Name, Field::Locked, Field::Metallic});
}

TEST_CASE("a value that does not suit its field is refused by the field's name") {
    constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
    CHECK(check(Field::Metallic, 1.5F) == failure("\"metallic\" needs a number from 0 to 1"));
    CHECK(check(Field::Metallic, notANumber) == failure("\"metallic\" needs a number from 0 to 1"));
    CHECK(check(Field::Scale, glm::vec3(1, notANumber, 1)) ==
          failure("\"scale\" needs three finite numbers"));
    CHECK(check(Field::Rotation, glm::quat(0, 0, 0, 0)) ==
          failure("\"rotation\" needs a quaternion of length 1, not of zero length"));
    CHECK(check(Field::Name, QString(1001, 'x')) == failure("\"name\" needs at most 1000 characters"));
    CHECK(check(Field::Visible, 1.0F) == failure("\"visible\" needs another type"));
    CHECK(check(box(1, "Crate").with(Field::Range, 2.0F)) ==
          failure("an object of kind \"box\" has no \"range\""));
    CHECK_FALSE(check(box(0, "Crate")));
    CHECK_FALSE(check(box(quint64(environmentKey), "Crate")));
}

TEST_CASE("a colour is read as people type it") {
    CHECK(Color::parse(u"#CC8844") == Color{0xcc, 0x88, 0x44});
    CHECK(Color::parse(u"#c84") == Color{0xcc, 0x88, 0x44});
    CHECK(Color{0, 1, 255}.toString() == "#0001ff");
    for (QStringView text : {u"", u"cc8844", u"#cc884", u"#+c8844", u"#0xc844", u"red"}) {
        CHECK_FALSE(Color::parse(text));
    }
}

TEST_CASE("any node comes back the same from JSON and from bytes") {
    const Scene scene = RandomEdits(1).scene(300);
    for (const NodeRef& node : scene.nodes()) {
        Node read;
        for (Defaults defaults : {Defaults::Write, Defaults::Omit}) {
            JsonWriter json;
            writeNode(json, *node, defaults);
            REQUIRE_FALSE(readJson(json.bytes(),
                                   [&](const Json& root) { read = readNode(root, Rotations::Normalize); }));
            REQUIRE(read == *node);
        }
        ByteWriter bytes;
        writeNode(bytes, *node);
        REQUIRE(readBytes(bytes.view(), [&](ByteReader& in) { read = readNode(in); }));
        REQUIRE(read == *node);
    }
}

} // namespace diorama::test
