#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "tests/git/Repository.h"
#include "tests/git/Town.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

Scene withCrateAt(float x, const Scene& scene = town()) {
    return with(scene, crate, Field::Position, glm::vec3(x, 1, 0));
}

/// Each branch merges what the other had, and keeps its own where they conflict.
void mergeEachOther(const Repository& repository) {
    const QString settle = "; git add -A && git commit --allow-empty -m Merge";
    const Ran ran = repository.shell("was=$(git rev-parse main); git merge --no-commit other" + settle +
                                     " && git checkout other && git merge --no-commit $was" + settle +
                                     " && git checkout main && git merge-base --all main other | wc -l");
    REQUIRE(ran.said.contains("\n2\n"));
}

void commitOnOther(const Repository& repository, const Scene& scene) {
    REQUIRE(repository.shell("git checkout other").code == 0);
    repository.commit(scene);
    REQUIRE(repository.shell("git checkout main").code == 0);
}

} // namespace

TEST_CASE("branches that have merged each other and kept their own values conflict again") {
    const Repository repository;
    if (GENERATE(false, true)) {
        REQUIRE(repository.shell("git config merge.diorama.recursive binary").code == 0);
    }
    repository.branch(town(), withCrateAt(2), withCrateAt(3));
    const int rounds = GENERATE(1, 2);
    for (int round = 0; round < rounds; ++round) {
        mergeEachOther(repository);
    }
    const bool hasMoreWork = GENERATE(false, true);
    if (hasMoreWork) {
        repository.commit(with(withCrateAt(2), box(4, "Tree")));
        commitOnOther(repository, with(withCrateAt(3), box(5, "Well")));
    }
    const bool isIntoMain = GENERATE(true, false);

    const Ran merge =
        isIntoMain ? repository.merge() : repository.shell("git checkout other && git merge main");

    CAPTURE(rounds, hasMoreWork, isIntoMain, merge.said);
    CHECK(merge.code == 1);
    CHECK(merge.said.contains(isIntoMain ? "Crate: position is 2, 1, 0 in ours, and 3, 1, 0 in theirs"
                                         : "Crate: position is 3, 1, 0 in ours, and 2, 1, 0 in theirs"));
    CHECK(repository.scene().find(crate)->transform.position.x == (isIntoMain ? 2 : 3));
    CHECK(outline(repository.scene()) == (hasMoreWork ? "House(Door) Crate Tree Well" : "House(Door) Crate"));
}

TEST_CASE("branches that have merged each other and each taken the other's value conflict too") {
    const Repository repository;
    repository.branch(town(), withCrateAt(2), withCrateAt(3));
    mergeEachOther(repository);
    repository.commit(withCrateAt(3));
    commitOnOther(repository, withCrateAt(2));

    CHECK(repository.merge().code == 1);
    CHECK(repository.scene().find(crate)->transform.position.x == 3);
}

TEST_CASE(
    "a node that one of two such branches keeps deleted, and the other keeps changed, conflicts again") {
    const Repository repository;
    repository.branch(town(), without(town(), crate), withCrateAt(3));
    mergeEachOther(repository);
    const bool isIntoMain = GENERATE(true, false);

    const Ran merge =
        isIntoMain ? repository.merge() : repository.shell("git checkout other && git merge main");

    CAPTURE(merge.said);
    CHECK(merge.code == 1);
    CHECK(merge.said.contains(isIntoMain ? "Crate: deleted in ours" : "Crate: deleted in theirs"));
    CHECK(repository.scene().contains(crate) != isIntoMain);
}

TEST_CASE("branches that have merged each other with no conflict merge cleanly, and deletions hold") {
    const Repository repository;
    repository.branch(town(), with(town(), box(4, "Tree")), with(town(), box(5, "Well")));
    mergeEachOther(repository);
    commitOnOther(repository, withCrateAt(3, repository.scene()));
    repository.commit(town());

    CHECK(repository.merge().code == 0);
    CHECK(readFile(repository.path(), maxSceneFileBytes).value() == sceneToJson(withCrateAt(3)));
}

TEST_CASE("a criss-cross whose file has been renamed stops the merge") {
    const Repository repository;
    repository.branch(town(), withCrateAt(2), withCrateAt(3));
    mergeEachOther(repository);
    REQUIRE(repository.shell("git mv town.diorama city.diorama && git commit -m Rename").code == 0);

    const Ran merge = repository.merge();

    CAPTURE(merge.said);
    CHECK(merge.code == 1);
    CHECK(merge.said.contains("Conflict in city.diorama"));
}

} // namespace diorama::test
