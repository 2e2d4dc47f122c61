// Two people edit a prefab and its instances at the same moment, or apart. Each test runs in both orders.
#include "core/authoring/Clone.h"
#include "core/authoring/DeletingResources.h"
#include "core/authoring/Excerpt.h"
#include "core/authoring/Reparenting.h"
#include "core/authoring/prefabs/LinkCopies.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "tests/prefabs/Street.h"

namespace diorama::test {
namespace {

struct TwoAtWork : Street {
    /// Makes both Edits in each of the four ways, and requires that neither is refused or in conflict.
    void both(const Result<Edit>& adas, const Result<Edit>& bens) {
        const bool isApart = GENERATE(false, true);
        const bool isAdaFirst = GENERATE(false, true);
        UNSCOPED_INFO("apart: " << isApart << ", Ada first: " << isAdaFirst);
        if (isApart) {
            ada(adas);
            ben(bens);
            REQUIRE(merge(isAdaFirst) == QStringList());
        } else {
            REQUIRE(cross(adas, bens, isAdaFirst) == QString());
        }
        ada.opened = {};
    }

    void putLampsInRow() {
        const Key row = ada.makePrefab({west, east}, "Row");
        ada(Add{{share(instanceAt(Key{5}, "Other", row, 100))}});
        part();
    }
};

} // namespace

TEST_CASE_METHOD(TwoAtWork, "a change to a prefab and an override are both kept") {
    both(Set{{bulb}, Field::Color, blue}, ben.paint("East/Post/Bulb", red));
    CHECK(ada.colorAt("West/Post/Bulb") == blue);
    CHECK(ada.colorAt("East/Post/Bulb") == red);
}

TEST_CASE_METHOD(TwoAtWork, "two overrides of one instance are both kept") {
    both(ada.paint("East/Post", blue), ben.paint("East/Post/Bulb", red));
    CHECK(ada.colorAt("East/Post") == blue);
    CHECK(ada.colorAt("East/Post/Bulb") == red);
}

TEST_CASE_METHOD(TwoAtWork, "an override that crosses an Unpack is made on what the part became") {
    both(ada.unpack("East"), ben.paint("East/Post/Bulb", red));
    CHECK(outline(ada.model.scene, east) == "Post(Bulb)");
    CHECK(ada.colorAt("East/Post/Bulb") == red);
}

TEST_CASE_METHOD(TwoAtWork, "an override of a nested part crosses an Unpack of either level") {
    putLampsInRow();
    const Unpacking depth = GENERATE(Unpacking::OneLevel, Unpacking::Completely);
    both(unpacking(ada.draft(), {Key{5}}, depth, ada.keys), ben.paint("Other/East/Post/Bulb", red));
    CHECK(ada.colorAt("Other/East/Post/Bulb") == red);
    CHECK(ada.colorAt("Other/West/Post/Bulb") != red);
}

TEST_CASE_METHOD(TwoAtWork, "an override crosses a change of the prefab's own structure") {
    putLampsInRow();
    ada.opened = {ada.at("Row").key};
    const Edit paint = ben.paint("Other/East/Post/Bulb", red);
    QString path = "Other/East/Post/Bulb";
    SECTION("Unpack") {
        both(ada.unpack("Row/East"), paint);
    }
    SECTION("Make Unique") {
        both(makingUnique(ada.draft(), {east}, ada.keys), paint);
    }
    SECTION("Make Prefab") {
        both(makingPrefab(ada.draft(), {west, east}, {"Pair"}, {}, ada.keys)->edit, paint);
        path = "Other/Pair/East/Post/Bulb";
    }
    CHECK(ada.colorAt(path) == red);
}

TEST_CASE_METHOD(TwoAtWork, "a child that is given to a part while it is unpacked stays in its place") {
    both(ada.unpack("East"), Add{{share(box(5, "Moth", ben.at("East/Post/Bulb").key, {{1, 0, 0}}))}});
    CHECK(glm::dvec3(worldMatrix(ada.shown(), Key{5})[3]) == glm::dvec3(6, 3, 0));
}

TEST_CASE_METHOD(TwoAtWork,
                 "an override reaches a nested instance that is taken out of its instance meanwhile") {
    putLampsInRow();
    const Key nested = ada.at("Other/East").key;
    const Result<Edit> takingOut =
        GENERATE(true, false) ? ada.unpack("Other/East") : makingUnique(ada.draft(), {nested}, ada.keys);
    both(takingOut, Batch{{ben.paint("Other/East/Post/Bulb", red), Place{{{nested, glm::vec3(0, 7, 0)}}}}});
    CHECK(outline(ada.shown(), Key{5}).count("East") == 1);
    CHECK(ada.colorAt("Other/East/Post/Bulb") == red);
    CHECK(ada.placeOf("Other/East") == glm::dvec3(100, 7, 0));
}

TEST_CASE_METHOD(TwoAtWork, "two values for a nested instance that one side took out are a conflict") {
    putLampsInRow();
    ada(ada.unpack("Other/East"));
    ada(ada.paint("Other/East/Post", blue));
    ben(ben.paint("Other/East/Post", red));
    CHECK(merge(true).size() == 1);
    CHECK(ada.colorAt("Other/East/Post") == blue);
}

TEST_CASE_METHOD(Street, "a command that would drop a crossing change is refused, or in conflict") {
    ada(Batch{{ada.paint("East/Post/Bulb", red), Set{{post}, Field::Material, brick},
               Add{{share({Key{8}, Kind::Material})}}}});
    part();
    const Edit applied = applying(ben.draft(), overridesAt(ben.draft(), east));
    const Result<Edit> unique = makingUnique(ada.draft(), {east}, ada.keys);
    SECTION("Apply and Make Unique") {
        CHECK(cross(unique, applied, GENERATE(true, false)).contains("try again"));
        CHECK(ada.colorAt("East/Post/Bulb") == red);
    }
    SECTION("the same, apart") {
        ada(unique);
        ben(applied);
        CHECK(merge(GENERATE(true, false)).size() == 1);
    }
    SECTION("deleting a material, and giving its user another") {
        CHECK(cross(deletingResources(ada.model.scene, {brick}, {}), Set{{post}, Field::Material, Key{8}},
                    false)
                  .contains("try again"));
        CHECK(ada.at("East/Post").get<Key>(Field::Material) == Key{8});
    }
    SECTION("regrouping a prefab, and moving its part") {
        ada.opened = {east};
        CHECK(cross(reparenting(ada.shown(), {bulb}, ada.at("East").key).edit,
                    Place{{{ben.at("West/Post/Bulb").key, glm::vec3(1)}}}, true)
                  .contains("try again"));
    }
}

TEST_CASE_METHOD(TwoAtWork, "two people who unpack one instance get it once") {
    both(ada.unpack("East"), ben.unpack("East"));
    CHECK(outline(ada.shown(), east) == "Post(Bulb)");
}

TEST_CASE_METHOD(TwoAtWork, "moves that cross Make Prefab end where they were meant to") {
    ada(ada.unpack("East"));
    part();
    const Edit making = makingPrefab(ada.draft(), {east}, {}, {}, ada.keys)->edit;
    SECTION("of the group") {
        both(making, Place{{{east, glm::vec3(7, 0, 0)}}});
    }
    SECTION("of a node in it") {
        both(making, Place{{{ben.at("East/Post").key, glm::vec3(2, 0, 0)}}});
    }
    CHECK(ada.at("East").kind == Kind::Instance);
    CHECK(ada.placeOf("East/Post/Bulb") == glm::dvec3(7, 3, 0));
}

TEST_CASE_METHOD(TwoAtWork, "two people who paste one prefab get it once") {
    const Scene clipboard = withResources(flatExcerptOf(ada.shown(), {east}).scene, ada.model.scene);
    ada.model = Model::startingFrom(Scene());
    part();
    both(pasting({}, adopting({}, clipboard), {}, ada.keys),
         pasting({}, adopting({}, clipboard), {}, ben.keys));
    CHECK(outline(ada.shown()) == "East(Post(Bulb)) East(Post(Bulb))");
    CHECK(ada.model.scene.resources() == QList{lamp});
}

TEST_CASE_METHOD(TwoAtWork, "a cycle that two Edits make between them is cut at the highest key, and told") {
    ada(Add{{share({Key{80}, Kind::Prefab, "Tree"}), share(box(81, "Trunk", Key{80}))}});
    part();
    both(Add{{share(instanceAt(Key{5}, "Ivy", Key{80}, 0, lamp))}},
         Add{{share(instanceAt(Key{6}, "Lantern", lamp, 0, Key{80}))}});
    CHECK(outline(ada.shown(), east) == "Ivy(Lantern Trunk) Post(Bulb)");
    CHECK(ada.problems() ==
          QStringList{"The prefab “Tree” holds itself, so “Lantern” inside it is left empty."});
}

TEST_CASE_METHOD(Street, "two people who unpack one instance apart, and work on it, both keep their work") {
    ada(ada.unpack("East"));
    ada(ada.paint("East/Post", blue));
    ben(ben.unpack("East"));
    ben(Delete{{ben.at("East/Post/Bulb").key}});
    CHECK(merge(GENERATE(true, false)) == QStringList());
    CHECK(outline(ada.shown(), east) == "Post");
    CHECK(ada.colorAt("East/Post") == blue);
}

TEST_CASE_METHOD(Street, "two values for one override, given apart, are a conflict") {
    ada(ada.paint("East/Post/Bulb", blue));
    ben(ben.paint("East/Post/Bulb", red));
    const QStringList conflicts = merge(true);
    REQUIRE(conflicts.size() == 1);
    CHECK(conflicts.first().contains("#ff0000"));
    CHECK(ada.colorAt("East/Post/Bulb") == blue);
}

TEST_CASE_METHOD(Street, "Apply leaves an override that someone has changed meanwhile") {
    ada(ada.paint("East/Post/Bulb", blue));
    part();
    CHECK(cross(applying(ada.draft(), overridesAt(ada.draft(), east)), ben.paint("East/Post/Bulb", red),
                GENERATE(true, false)) == QString());
    CHECK(ada.colorAt("West/Post/Bulb") == blue);
    CHECK(ada.colorAt("East/Post/Bulb") == red);
}

TEST_CASE_METHOD(Street, "linking copies is refused if one of them has just been changed") {
    ada(unpacking(ada.draft(), {west, east}, Unpacking::OneLevel, ada.keys));
    part();
    CHECK(cross(linkingCopies(ada.draft(), {west, east}, {}, {}, ada.keys)->edit, ben.paint("East/Post", red),
                false) != QString());
    CHECK(ada.colorAt("East/Post") == red);
}

TEST_CASE_METHOD(Street, "a deletion that crosses a new use is never silent") {
    const bool isPrefab = GENERATE(true, false);
    const Key resource = isPrefab ? lamp : brick;
    const Edit deletion = deletingResources(ada.model.scene, {resource}, FateOfInstances::Unpacked);
    const Node user =
        isPrefab ? instanceAt(Key{5}, "New", lamp, 0) : box(5, "New").with(Field::Material, brick);
    const Edit use = Add{{share(user)}};

    SECTION("the use comes first") {
        CHECK(cross(deletion, use, false).endsWith("is in use, by New"));
        CHECK(ada.model.scene.contains(resource));
    }
    SECTION("the deletion comes first") {
        CHECK(cross(deletion, use, true) == QString());
        CHECK(ada.problems().join(' ').contains("“New”"));
    }
    SECTION("apart") {
        ada(deletion);
        ben(use);
        const bool isAdaOurs = GENERATE(true, false);
        const QStringList conflicts = merge(isAdaOurs);
        REQUIRE(conflicts.size() == 1);
        CHECK(conflicts.first().contains("used or changed"));
        CHECK(ada.model.scene.contains(resource) == !isAdaOurs);
    }
    CHECK(ada.model.scene.contains(Key{5}));
}

TEST_CASE_METHOD(Street, "a prefab that a merge keeps also keeps its materials") {
    ada(Set{{post}, Field::Material, brick});
    part();
    ada(Add{{share(instanceAt(Key{5}, "New", lamp, 0))}});
    ben(deletingResources(ben.model.scene, {lamp, brick}, FateOfInstances::Deleted));
    CHECK(merge(true).size() == 2);
    CHECK(ada.problems().isEmpty());
    CHECK(ada.at("New/Post").get<Key>(Field::Material) == brick);
}

} // namespace diorama::test
