#include "core/authoring/Grouping.h"
#include "tests/authoring/Results.h"

namespace diorama::test {

TEST_CASE("a group stands under the middle of what it holds, in the first one's place") {
    const Scene scene = sceneOf({box(1, "Group"), box(2, "A", noKey, {{2, 3, 0}}), box(3, "Between"),
                                 box(4, "B", noKey, {{6, 5, 2}})});
    const Scene grouped = after(scene, grouping(scene, {Key{4}, Key{2}}, {Key{9}}, {}).edit);
    CHECK(outline(grouped) == "Group Group 2(A B) Between");
    CHECK(originOf(grouped, 9) == "4 2.5 1");
    CHECK(grouped.find(Key{2})->transform.position == glm::vec3(-2, 0.5, -1));

    const Scene freed = after(grouped, ungrouping(grouped, {Key{9}, Key{3}}).edit);
    CHECK(outline(freed) == "Group A B Between");
    CHECK(freed.find(Key{4})->transform.position == glm::vec3(6, 5, 2));
}

TEST_CASE("a group hangs from the nearest ancestor that its nodes share") {
    const Scene scene =
        sceneOf({box(1, "House"), box(2, "Hall", Key{1}), box(3, "Lamp", Key{2}), box(4, "Door", Key{1})});
    CHECK(outline(after(scene, grouping(scene, {Key{3}, Key{4}}, {Key{9}, "Loose"}, {}).edit)) ==
          "House(Hall Loose(Lamp Door))");
}

TEST_CASE("grouping and ungrouping name the nodes that lose a skew") {
    CHECK(grouping(skewedBox(), {Key{2}}, {Key{9}}, {}).distorted.isEmpty());
    CHECK(grouping(skewedBox(), {Key{2}, Key{3}}, {Key{9}}, {}).distorted == QList{Key{2}});
    CHECK(ungrouping(skewedBox(), {Key{1}}).distorted == QList{Key{2}});
}

} // namespace diorama::test
