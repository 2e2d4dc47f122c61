#include "core/assets/SceneAssets.h"
#include "core/edit/Update.h"
#include "core/edit/merge/ThreeWay.h"
#include "core/os/Files.h"
#include "core/scene/Conversation.h"
#include "core/store/SceneFile.h"
#include "tests/git/Repository.h"
#include "tests/git/Town.h"
#include "tests/support/Catch.h"
#include "tests/support/RandomEdits.h"

namespace diorama::test {
namespace {

/// The town with a textured crate. The picture is in this machine's store, from where saving takes it.
Scene paintedTown() {
    const Blobs sample(DIORAMA_SAMPLES "/sail.assets");
    const AssetName picture = *AssetName::parse(u"062c42154780d826c8a19b2a77374837ca618a9e049c4bab");
    REQUIRE(Blobs::ofThisMachine().put(sample.read(picture).value()));
    return with(town(), crate, Field::Texture, picture);
}

Scene randomlyEdited(const Scene& scene, quint32 seed) {
    Model model = Model::startingFrom(scene);
    RandomEdits edits(seed);
    for (quint64 number = 1; number <= 25; ++number) {
        update(model, {.id = {PeerId{7}, number}, .edit = edits.plausible(model)});
    }
    return model.scene;
}

Scene withProperties(const QByteArray& json) {
    return with(town(), crate, Field::Properties, Properties::fromJson(json).value());
}

} // namespace

TEST_CASE("branches that add nodes, and change different fields of one, merge and rebase cleanly") {
    const auto ours = [](Scene scene) {
        scene = with(with(scene, box(4, "Tree")), crate, Field::Position, glm::vec3(2, 1, 0));
        return with(with(scene, Key{9}, Field::Done, true), environmentKey, Field::Exposure, 1.0F);
    };
    const auto theirs = [](Scene scene) {
        scene = with(with(scene, box(5, "Roof", house)), crate, Field::Scale, glm::vec3(2));
        return with(with(scene, Key{9}, Field::Text, QString("Paint it")), environmentKey, Field::Shadows,
                    false);
    };
    const Scene base = with(town(), noteSaying(9, "Too low"));
    const Repository repository;
    repository.branch(base, ours(base), theirs(base));

    CHECK(repository.shell(GENERATE(as<QString>(), "git merge other", "git rebase other")).code == 0);
    CHECK(readFile(repository.path(), maxSceneFileBytes).value() == sceneToJson(ours(theirs(base))));
    CHECK(repository.shell("git status --porcelain").said == "");
}

TEST_CASE("branches that each reply to one note keep both replies") {
    const auto replied = [](const NoteMessage& reply) {
        return with(town(), noteSaying(9, "Too low").with(Field::Replies, entryOf(reply)));
    };
    const NoteMessage ours{"b", "Ada", {}, "2026-03-01T09:00:00Z", "Raise it?", 1};
    const NoteMessage theirs{"a", "Ben", {}, "2026-03-01T10:00:00Z", "It is fine", 1};
    const Repository repository;
    repository.branch(with(town(), noteSaying(9, "Too low")), replied(ours), replied(theirs));
    CHECK(repository.merge().code == 0);
    CHECK(conversationOf(*repository.scene().find(Key{9})).mid(1) == QList{ours, theirs});
}

TEST_CASE("branches that change different properties of one node keep both") {
    const Repository repository;
    repository.branch(withProperties(R"({"hp": 1, "old": 0})"), withProperties(R"({"hp": 5, "old": 0})"),
                      withProperties(R"({"hp": 1, "loot": "gold"})"));
    CHECK(repository.merge().code == 0);
    CHECK(sceneToJson(repository.scene()) == sceneToJson(withProperties(R"({"hp": 5, "loot": "gold"})")));
}

TEST_CASE("a conflict is named, and leaves a file that opens with ours and their other changes") {
    const auto moved = [](float x) { return with(town(), crate, Field::Position, glm::vec3(x, 1, 0)); };
    Node ball = *town().find(crate);
    ball.kind = Kind::Sphere;
    const auto [ours, theirs, words] = GENERATE_COPY(table<Scene, Scene, QString>({
        {moved(2), moved(3), "Crate: position is 2, 1, 0 in ours, and 3, 1, 0 in theirs"},
        {without(town(), crate), moved(3), "Crate: deleted in ours, and theirs changed it"},
        {moved(2), without(town(), crate), "Crate: deleted in theirs"},
        {with(town(), box(4, "Roof", crate)), without(town(), crate), "Crate: deleted in theirs"},
        {with(town(), house, Field::Parent, crate), with(town(), crate, Field::Parent, house),
         "Crate: theirs puts it in House"},
        {without(town(), house), with(town(), crate, Field::Parent, house), "Crate: theirs puts it in House"},
        {moved(2), with(moved(-7), crate, Field::Parent, house), "Crate: both moved it"},
        {withProperties(R"({"hp": 5})"), withProperties(R"({"hp": 6})"),
         R"(Crate: property "hp" is 5 in ours, and 6 in theirs)"},
        {with(town(), house, Field::Position, glm::vec3(1)), without(without(town(), Key{2}), house),
         "House: deleted in theirs"},
        {moved(2), with(town(), ball), "Crate: kind is box in ours, and sphere in theirs"},
    }));
    const Repository repository;
    repository.branch(town(), ours, with(theirs, box(8, "Tree")));

    const Ran merge = repository.merge();

    CAPTURE(words, merge.said);
    CHECK(merge.code == 1);
    CHECK(merge.said.contains("Conflict in town.diorama: " + words));
    CHECK(sceneToJson(repository.scene()) == sceneToJson(with(ours, box(8, "Tree"))));
    CHECK(repository.shell("git add town.diorama && git commit --no-edit").code == 0);
}

TEST_CASE("a node that comes into a deleted parent goes to the top, and stays where it was in the world") {
    const Repository repository;
    repository.branch(town(), without(town(), house), with(town(), box(4, "Roof", house)));

    const Ran merge = repository.merge();

    CHECK(merge.code == 0);
    CHECK(merge.said.contains("Roof: is now at the top level"));
    CHECK(outline(repository.scene()) == "Crate Roof");
    CHECK(repository.scene().find(Key{4})->transform.position == glm::vec3(10, 0, 0));
}

TEST_CASE("a file that both branches added is merged from nothing") {
    const Repository repository;
    REQUIRE(repository.shell("git checkout -b other").code == 0);
    repository.commit(with(town(), box(4, "Tree")));
    REQUIRE(repository.shell("git checkout main").code == 0);
    repository.commit(with(town(), box(5, "Bench")));

    CHECK(repository.merge().code == 0);
    CHECK(outline(repository.scene()) == "House(Door) Crate Tree Bench");
}

TEST_CASE("a damaged or empty version is named, and ours is left as it was") {
    const Repository repository;
    repository.branch(town(), without(town(), crate), town());
    const QString damage = GENERATE(as<QString>(), "echo '{' >", ": >");
    REQUIRE(
        repository.shell("git checkout other && " + damage + " town.diorama && git commit -am Oops").code ==
        0);

    const Ran merge = repository.shell("git checkout main && git merge other");

    CHECK(merge.code == 1);
    CHECK(merge.said.contains("town.diorama (THEIRS)"));
    CHECK(outline(repository.scene()) == "House(Door)");
}

TEST_CASE("assets come along with their nodes, through git and by hand") {
    const Repository repository;
    repository.branch(town(), without(town(), house), paintedTown());
    const QString byHand = "git worktree add ../theirs other && git show main~:town.diorama > ../base && "
                           "diorama-cli merge ../base town.diorama ../theirs/town.diorama";

    CHECK(repository.shell(GENERATE_COPY(as<QString>(), "git merge other", byHand)).code == 0);
    CHECK(assetsOf(repository.scene(), {}).size() == 1);
    CHECK(whatLacksAssets(repository.scene(), Blobs::beside(repository.path())) == "");
}

TEST_CASE("the merge stops when one branch deleted an asset for which the other found a new use") {
    const Scene base = paintedTown();
    const Repository repository;
    repository.branch(base, without(base, crate),
                      with(base, door, Field::Texture, base.find(crate)->value(Field::Texture)));

    const Ran merge = repository.merge();

    CHECK(merge.code == 1);
    CHECK(merge.said.contains("it needs the asset 062c4215"));
    CHECK(repository.shell("diorama-cli info town.diorama").said.contains("assets are missing for Door"));
    CHECK(repository.shell("diorama-cli restore town.diorama").code == 0);
    CHECK(whatLacksAssets(repository.scene(), Blobs::beside(repository.path())) == "");
}

TEST_CASE("a picture inside a new model is not lost when the other branch deleted its last user") {
    const Blobs sample(DIORAMA_SAMPLES "/sail.assets");
    const AssetName sail = *AssetName::parse(u"bb81f592a3f7f326a3d135993033605da26f35ad90e51eda");
    REQUIRE(Blobs::ofThisMachine().put(sample.read(sail).value()));
    const Scene base = paintedTown();
    const Scene cleared = without(base, crate);
    const Scene withSail = with(base, Node{Key{4}, Kind::Mesh, "Sail"}.with(Field::Mesh, MeshRef{sail}));
    const bool isSailOurs = GENERATE(true, false);
    const Repository repository;
    repository.branch(base, isSailOurs ? withSail : cleared, isSailOurs ? cleared : withSail);
    const QString command = GENERATE(as<QString>(), "merge", "rebase", "cherry-pick");

    const Ran merge = repository.shell("git " + command + " other");

    CAPTURE(isSailOurs, command, merge.said);
    CHECK(merge.code == 1);
    CHECK(merge.said.contains("it needs the asset 062c4215"));
    const Ran mended =
        repository.shell("diorama-cli restore town.diorama && git add town.diorama town.assets && "
                         "GIT_EDITOR=true git " +
                         command + " --continue");
    CHECK(mended.code == 0);
    CHECK(repository.shell("git ls-tree --name-only HEAD:town.assets").said ==
          sample.neededBy(sail).value(0).toString() + ".png\n" + sail.toString() + ".mesh\n");
}

TEST_CASE("restore names what no commit has") {
    const Repository repository;
    repository.commit(with(town(), door, Field::Texture, AssetName::of("never saved")));

    const Ran restore = repository.shell("diorama-cli restore town.diorama");

    CHECK(restore.code == 1);
    CHECK(restore.said.contains("assets are missing for Door"));
}

TEST_CASE("any two branches merge into a sound scene, and an unchanged one changes nothing") {
    for (quint32 seed = 0; seed < 300; seed += 3) {
        CAPTURE(seed);
        const Scene base = randomlyEdited({}, seed);
        const Scene ours = randomlyEdited(base, seed + 1);
        const Scene theirs = randomlyEdited(base, seed + 2);

        CHECK(check(mergeScenes(base, ours, theirs).value().scene));
        for (const auto& [one, other] : {std::pair(ours, base), {base, ours}, {ours, ours}}) {
            const MergedScene merged = mergeScenes(base, one, other).value();
            CHECK(merged.conflicts.isEmpty());
            CHECK(sceneToJson(merged.scene) == sceneToJson(ours));
        }
    }
}

} // namespace diorama::test
