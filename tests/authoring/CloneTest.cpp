#include "core/authoring/Clone.h"
#include "core/authoring/Array.h"
#include "core/authoring/Excerpt.h"
#include "core/authoring/Grouping.h"
#include "tests/authoring/Results.h"

namespace diorama::test {
namespace {

Scene houseAndTree() {
    return sceneOf(
        {box(1, "House", noKey, {{1, 0, 0}}), box(2, "Door", Key{1}, {{0, 0, 2}}), box(3, "Tree")});
}

} // namespace

TEST_CASE("copies hang from each other, and only the top ones are placed") {
    KeySource keys(Key{100});
    QList<Key> placed;
    const auto copies =
        cloneNodes(houseAndTree(), {Key{2}, Key{1}, Key{77}}, &keys, [&](Node& copy, const Node& original) {
            placed.append(original.key);
            copy.parent = Key{3};
        });
    CHECK(placed == QList{Key{1}});
    CHECK(outline(after(houseAndTree(), Add{copies})) == "House(Door) Tree(House(Door))");
    CHECK(copies.last()->key == Key{101});
    CHECK(copies.last()->parent == Key{100});
}

TEST_CASE("an array fills X, then Z, then Y") {
    KeySource keys(Key{100});
    const Scene scene =
        after(houseAndTree(), *arraying(houseAndTree(), {Key{3}}, {{2, 2, 2}, {1, 10, -3}}, keys));
    const QStringList places{"1 0 0", "0 0 -3", "1 0 -3", "0 10 0", "1 10 0", "0 10 -3", "1 10 -3"};
    REQUIRE(scene.size() == 3 + places.size());
    for (qsizetype index = 0; index < places.size(); ++index) {
        CHECK(originOf(scene, 100 + quint64(index)) == places[index]);
    }
    CHECK(outline(scene).endsWith("Tree 6 Tree 7 Tree 8"));
}

TEST_CASE("an array's limit counts what lies under its nodes") {
    KeySource keys(Key{100});
    const Result<Edit> edit = arraying(houseAndTree(), {Key{1}}, {{maxArrayNodes / 2 + 2, 1, 1}}, keys);
    REQUIRE(!edit);
    CHECK(edit.error().contains("at most"));
}

TEST_CASE("what is copied and pasted keeps its place in the world, plus the offset") {
    KeySource keys(Key{100});
    const auto [copied, distorted] = flatExcerptOf(houseAndTree(), {Key{2}});
    const Scene scene = after(houseAndTree(), pasting(houseAndTree(), {copied}, {0, 5, 0}, keys));
    CHECK(outline(scene) == "House(Door) Tree Door 2");
    CHECK(originOf(scene, 100) == "1 5 2");
    CHECK(distorted.isEmpty());
}

TEST_CASE("a part keeps its model's credit when it is copied, exported alone or ungrouped") {
    const Scene scene =
        sceneOf({Node{Key{1}, Kind::Group, "House"}.with(Field::Credit, QString("Ada")),
                 Node{Key{2}, Kind::Mesh, "Door", Key{1}, 1},
                 Node{Key{3}, Kind::Mesh, "Bell", Key{1}, 2}.with(Field::Credit, QString("Ben")),
                 box(4, "Step", Key{1})});
    const QList<Key> parts{Key{2}, Key{3}, Key{4}};
    for (const Scene& apart : {flatExcerptOf(scene, parts).scene, excerptOf(scene, parts),
                               after(scene, ungrouping(scene, {Key{1}}).edit)}) {
        CHECK_FALSE(apart.contains(Key{1}));
        CHECK(apart.find(Key{2})->get<QString>(Field::Credit) == "Ada");
        CHECK(apart.find(Key{3})->get<QString>(Field::Credit) == "Ben");
    }
}

TEST_CASE("a model with no credit does not get that of the model it stands on") {
    const Scene scene =
        sceneOf({Node{Key{1}, Kind::Group, "House"}.with(Field::Credit, QString("Ada")),
                 Node{Key{2}, Kind::Mesh, "Cat", Key{1}}.with(Field::Source, QString("cat.glb"))});
    CHECK(flatExcerptOf(scene, {Key{2}}).scene.find(Key{2})->get<QString>(Field::Credit).isEmpty());
}

TEST_CASE("a skew is lost on the clipboard, and kept in an export") {
    CHECK(flatExcerptOf(skewedBox(), {Key{2}}).distorted == QList{Key{2}});
    const Scene excerpt = excerptOf(skewedBox(), {Key{2}});
    CHECK(outline(excerpt) == "Stretched(Skewed)");
    CHECK(areClose(worldMatrix(excerpt, Key{2}), worldMatrix(skewedBox(), Key{2})));
}

} // namespace diorama::test
