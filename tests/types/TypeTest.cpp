#include "core/authoring/DeletingResources.h"
#include "core/evaluate/Collision.h"
#include "core/store/SceneFile.h"
#include "tests/types/Dungeon.h"

namespace diorama::test {

TEST_CASE("a bad field is refused with its name and the mistake") {
    const auto [json, mistake] = GENERATE(table<const char*, const char*>({
        {R"(5)", "an object such as"},
        {R"({})", "type"},
        {R"({"type": "int"})", "one of these: integer, number, boolean, text, choice, color, node"},
        {R"({"type": "integer", "defualt": 1})", "no member \"defualt\""},
        {R"({"type": "integer", "min": 5, "max": 1})", "above"},
        {R"({"type": "integer", "min": 0.5})", "a whole number"},
        {R"({"type": "integer", "min": 0, "default": -1})", "at least 0"},
        {R"({"type": "text", "max": 3})", "only a number"},
        {R"({"type": "choice", "choices": []})", "at least one"},
        {R"({"type": "choice", "choices": ["a", "a"]})", "two choices"},
        {R"({"type": "choice", "choices": ["a"], "default": "b"})", "one of these: a"},
        {R"({"type": "node", "default": {"node": 1}})", "no default"},
        {R"({"type": "color", "list": true, "default": "#fff"})", "a list"},
        {R"({"type": "text", "name": "diorama"})", "exports"},
    }));
    const Result<> checked = check(Field::Fields, mapOf(QByteArray(R"({"hp": )") + json + '}'));
    REQUIRE_FALSE(checked);
    CAPTURE(checked.error());
    CHECK(checked.error().contains("\"hp\""));
    CHECK(checked.error().contains(mistake));
}

TEST_CASE("a value that does not fit has a nearest one only where that says the same") {
    const auto [field, value, nearest] = GENERATE(table<const char*, const char*, const char*>({
        {R"({"type": "integer", "max": 9})", "12", "9"},
        {R"({"type": "integer"})", "7.2", "7"},
        {R"({"type": "integer"})", R"("7")", "7"},
        {R"({"type": "integer"})", R"("lots")", ""},
        {R"({"type": "integer"})", "[1,2]", ""},
        {R"({"type": "number", "list": true})", "0.5", "[0.5]"},
        {R"({"type": "text"})", "[12]", R"("12")"},
        {R"({"type": "boolean"})", "1", "true"},
        {R"({"type": "boolean"})", "2", ""},
        {R"({"type": "choice", "choices": [{"id": "a", "name": "Red"}]})", R"("red")", R"("a")"},
        {R"({"type": "color"})", R"("red")", ""},
        {R"({"type": "node"})", "12", ""},
        {R"({"type": "node"})", R"({"node":1,"more":2})", ""},
    }));
    const TypeField read = readTypeFields(mapOf(QByteArray(R"({"f": )") + field + '}')).value().first();
    CAPTURE(field, value);
    CHECK(read.unmetNeed(value));
    CHECK(read.nearestFit(value).value_or("") == nearest);
}

TEST_CASE_METHOD(Dungeon, "a node has its type's defaults until it is given values that fit") {
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"health":100,"mood":"calm"})");
    CHECK(settingValue({orc}, fieldOf(ada, "health"), "-1").error() ==
          "\"health\" needs a whole number of at least 0");
    ada(setting(ada, "Orc", "health", "5"));
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"health":5,"mood":"calm"})");
}

TEST_CASE_METHOD(Dungeon, "a renamed field and choice carry along values that were set meanwhile") {
    TypeField mood = fieldOf(ada, "mood");
    mood.choices[1].name = "furious";
    const Batch adas{{renaming(ada, "health", "hp"), changingField(enemyOf(ada), mood).value()}};
    const Batch bens{{setting(ben, "Orc", "health", "5"), setting(ben, "Orc", "mood", R"("angry")")}};
    const bool isAdaFirst = GENERATE(false, true);
    if (GENERATE(false, true)) {
        ada(adas);
        ben(bens);
        CHECK(merge(isAdaFirst) == QStringList());
    } else {
        CHECK(cross(adas, bens, isAdaFirst) == QString());
    }
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"hp":5,"mood":"furious"})");
}

TEST_CASE_METHOD(Dungeon, "values that were set under a field's two names meet as a conflict") {
    ada(renaming(ada, "health", "hp"));
    ada(setting(ada, "Orc", "hp", "7"));
    ben(setting(ben, "Orc", "health", "5"));
    CHECK(merge(true).size() == 1);
}

TEST_CASE_METHOD(Dungeon, "a new field with a renamed one's old name starts with no values") {
    ada(setting(ada, "Orc", "health", "5"));
    ada(renaming(ada, "health", "hp"));
    CHECK_FALSE(addingField(enemyOf(ada), {.name = "hp"}));
    ada(addingField(enemyOf(ada), {.name = "health"}).value());
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"hp":5,"mood":"calm","health":""})");
}

TEST_CASE_METHOD(Dungeon, "two fields that were given one name apart both keep their values") {
    ada(renaming(ada, "health", "x"));
    ben(renaming(ben, "mood", "x"));
    CHECK(merge(true) == QStringList());
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"x":100,"x_2":"calm"})");
}

TEST_CASE_METHOD(Dungeon, "changing or removing a field keeps the values, and tells of them") {
    ada(setting(ada, "Orc", "health", "500"));
    TypeField health = fieldOf(ada, "health");
    health.maximum = 200;
    const Scene before = ada.shown();
    ada(changingField(enemyOf(ada), health).value());
    ada(removingField(enemyOf(ada), "guards"));

    const StrandedValues stranded = strandedBy(before, enemyOf(ada));
    CHECK(stranded.misfits == QList{orc});
    CHECK(stranded.loosened == QList{orc});
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"health":500,"mood":"calm"})");
    CHECK(loosePropertiesOf(ada.shown(), ada.at("Orc")).toJson() == R"({"guards":[{"node":2}]})");
}

TEST_CASE_METHOD(Dungeon, "values go by their names to another type, and back") {
    ada(setting(ada, "Orc", "health", "5"));
    ada(renaming(ada, "health", "hp"));
    ada(assigningType(ada.shown(), {orc}, triggerType));
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"hp":5,"opens":null})");
    ada(assigningType(ada.shown(), {orc}, enemyType));
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}],"hp":5,"mood":"calm"})");
    CHECK(loosePropertiesOf(ada.shown(), ada.at("Orc")).isEmpty());
}

TEST_CASE_METHOD(Dungeon, "a field is moved in the list") {
    ada(movingField(enemyOf(ada), "guards", 0));
    QStringList names;
    std::ranges::transform(fieldsOfType(enemyOf(ada)), std::back_inserter(names), &TypeField::name);
    CHECK(names == QStringList{"guards", "health", "mood"});
}

TEST_CASE_METHOD(Dungeon, "moving a field does not take back a rename that crosses it") {
    CHECK(cross(renaming(ada, "health", "hp"), movingField(enemyOf(ben), "guards", 0), true) != QString());
    CHECK(valuesOf("Orc").contains("\"hp\""));
}

TEST_CASE_METHOD(Dungeon, "deleting a type leaves its values, and a merge keeps one that was put to use") {
    ada(deletingResources(ada.model.scene, {enemyType}, FateOfInstances::Unpacked));
    CHECK(valuesOf("Orc") == R"({"guards":[{"node":2}]})");
    CHECK(ada.problems() == QStringList());

    ben(assigningType(ben.shown(), {door}, enemyType));
    CHECK_FALSE(merge(true).isEmpty());
}

TEST_CASE_METHOD(Dungeon, "a type travels with what is pasted, once") {
    const Scene copied = copy({gate});
    ada.model = {};
    paste(copied);
    paste(copied);
    REQUIRE(ada.model.scene.resources(Kind::Type).size() == 1);
    CHECK(targetOf("Gate/Trigger") == "Gate/Door");
    CHECK(targetOf("Gate 2/Trigger") == "Gate 2/Door");
}

TEST_CASE("a scene file has a line for each field of a type") {
    const QByteArray json = sceneToJson(dungeon());
    CHECK(json.contains("\"health\": {\"type\":\"integer\",\"default\":100,\"min\":0},\n"));
    CHECK(sceneFromJson(json, "dungeon.diorama").value().digest() == dungeon().digest());
}

TEST_CASE_METHOD(Dungeon, "collision is inherited, and none at the top") {
    const auto collision = [&](const QString& names) { return collisionOf(ada.shown(), ada.at(names)); };
    CHECK(collision("Gate/Door") == Collision::None);
    ada(Set{{gate}, Field::Collision, QString("convex")});
    CHECK(collision("Gate/Door") == Collision::Convex);
    ada(Set{{door}, Field::Collision, QString("none")});
    CHECK(collision("Gate/Door") == Collision::None);
}

} // namespace diorama::test
