#include "tests/panels/Inspector.h"

namespace diorama::test {

TEST_CASE("two people who change different properties at once both keep theirs") {
    Inspector desk;
    const auto mapOf = [](QByteArrayView json) { return Properties::fromJson(json).value(); };
    desk.asBen(Set{{tree}, Field::Properties, mapOf(R"({"age": 1, "team": "red"})")});
    const auto [name, typed, expected] = GENERATE(table<QString, QString, QByteArray>({
        {"Value of age", "2", R"({"age":2,"team":"blue"})"},
        {"Name of age", "years", R"({"team":"blue","years":1})"},
        {"Name of age", "", R"({"team":"blue"})"},
    }));
    // Ben's Edit overtakes Ada's, which is still on its way.
    QObject::connect(&desk.model, &SharedModel::submitted, [&] {
        desk.model.editAsOther(Set{{tree}, Field::Properties, mapOf(R"({"team": "blue"})"), "team"});
    });
    desk.enter(name, typed);
    desk.settle();
    CHECK(desk.node(tree).get<Properties>(Field::Properties).differingEntries(mapOf(expected)).isEmpty());
}

TEST_CASE("Tab goes from a new property's name to its value") {
    Inspector desk;
    desk.field("Add a property").setFocus();
    desk.type("hp");
    desk.press(Qt::Key_Tab);
    desk.type("12");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.node(tree).get<Properties>(Field::Properties).toJson().replace(" ", "") == R"({"hp":12})");
}

TEST_CASE("properties are added, changed, renamed and removed, also for several nodes") {
    Inspector desk;
    const auto json = [&](Key key) {
        return desk.node(key).get<Properties>(Field::Properties).toJson().replace(" ", "");
    };
    desk.enter("Add a property", "health");
    desk.type("12");
    desk.press(Qt::Key_Tab);
    desk.type("team");
    desk.press(Qt::Key_Return);
    desk.type("red");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(json(tree) == R"({"health":12,"team":"red"})");

    desk.enter("Name of team", "health");
    CHECK(desk.says("two properties are called"));
    desk.press(Qt::Key_Escape);
    desk.select({tree, bench});
    CHECK(desk.field("Value of team").placeholderText() == "Mixed");
    desk.enter("Value of team", "blue");
    desk.enter("Name of team", "side");
    desk.enter("Name of health", "");
    CHECK(json(tree) == R"({"side":"blue"})");
    CHECK(json(bench) == json(tree));
}

} // namespace diorama::test
