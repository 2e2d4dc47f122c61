#include "tests/import/Lot.h"

namespace diorama::test {

TEST_CASE_METHOD(Lot, "replacing keeps a property that people edited") {
    const auto withProperties = [](const QByteArray& json) {
        return houseOf({partAt(1, "Door", 0).with(Field::Properties, propertiesOf(json))});
    };
    const Key key = import(withProperties(R"({"hp": 1, "mass": 1})"));
    set("house", Field::Properties, propertiesOf(R"({"hp": 99, "mass": 1})"));

    apply(Amend{replacing(scene(), {key}, withProperties(R"({"hp": 2, "mass": 2})"), shared.freshKeys())});
    CHECK(objectOf(scene().find(key)->get<Properties>(Field::Properties)) ==
          QJsonObject{{"hp", 99}, {"mass", 2}});
}

TEST_CASE_METHOD(Lot, "a replace that crosses another Edit keeps what that did") {
    apply(Add{{share(box(1, "Box")), share(groupAt(2, "Yard", 0))}});
    const auto replacement = [&](const QString& path) {
        return Amend{replacing(scene(), {Key{1}}, modelOf(path, {"p", "q"}, "mesh"), shared.freshKeys()),
                     Verb::Replace};
    };
    const Amend late = replacement("/tree.glb");

    SECTION("a move, a new name, a new parent and hiding") {
        apply(Reparent{Key{2}, {{Key{1}, 1, Transform{{0, 3, 7}}}}});
        apply(Set{{Key{1}}, Field::Name, QString("Oak")});
        apply(Set{{Key{1}}, Field::Visible, false});
        apply(late);
        CHECK(outline(scene()) == "Yard(Oak(p q))");
        CHECK(scene().find(Key{1})->transform.position == glm::vec3(0, 3, 7));
        CHECK(!scene().find(Key{1})->get<bool>(Field::Visible));
    }
    SECTION("a delete leaves no loose parts") {
        apply(Delete{{Key{1}}});
        apply(late);
        CHECK(outline(scene()) == "Yard");
    }
    SECTION("another replace is not mixed with it") {
        apply(replacement("/bush.glb"));
        CHECK(shared.editAsOther(late).refusal == "bush has been replaced or reloaded in the meantime");
        CHECK(scene().childCount(Key{1}) == 2);
    }
    SECTION("reverting it after a move brings the box back, where it was moved to") {
        const StepId step = shared.editAsOther(late).id;
        apply(Set{{Key{1}}, Field::Position, glm::vec3(1, 0, 0)});
        apply(Revert{step});
        CHECK(scene().size() == 2);
        CHECK(scene().find(Key{1})->kind == Kind::Box);
        CHECK(scene().find(Key{1})->name == "Box");
        CHECK(scene().find(Key{1})->transform.position == glm::vec3(1, 0, 0));
    }
}

TEST_CASE_METHOD(Lot, "replacing swaps the chosen copies in their places, as one step") {
    const ImportedFile house = modelOf("/house.glb", {"Door", "Roof"}, "house");
    const Key replaced = import(house, {5, 0, 0});
    import(house);
    apply(Add{{share(box(100, "Placeholder", noKey, {{0, 0, 9}})), share(box(101, "Cat", replaced))}});
    const Digest before = scene().digest();

    apply(Amend{replacing(scene(), {replaced, Key{100}}, modelOf("/tree.glb", {"Trunk"}, "tree"),
                          shared.freshKeys())});
    CHECK(outline(scene()) == "tree(Cat) house 2(Door Roof) Placeholder");
    CHECK(scene().find(replaced)->transform.position == glm::vec3(5, 0, 0));
    CHECK(scene().find(Key{100})->transform.position == glm::vec3(0, 0, 9));
    CHECK(hasMesh(*scene().find(Key{100}), "tree"));

    apply(undoing(shared.model().history));
    CHECK(scene().digest() == before);
}

} // namespace diorama::test
