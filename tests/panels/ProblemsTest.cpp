#include "core/session/assets/AssetProgress.h"
#include "tests/panels/PanelDesk.h"
#include "tests/support/Eventually.h"
#include "ui/panels/problems/ProblemModel.h"
#include "ui/panels/problems/ProblemMonitor.h"
#include "ui/panels/problems/ProblemsPanel.h"
#include "ui/workspace/People.h"

namespace diorama::test {
namespace {

struct ProblemDesk : DeskWith<ProblemsPanel> {
    explicit ProblemDesk(const Scene& scene) : DeskWith(scene) { wait(); }

    void wait() {
        settle();
        REQUIRE(eventually([&] { return panel.monitor().isUpToDate(); }));
        catchUp();
    }
};

} // namespace

TEST_CASE("a click on a problem opens its prefab, and the fix is one step") {
    ProblemDesk desk(sceneOf({{Key{70}, Kind::Prefab, "Lamp"},
                              box(71, "<b>Post", Key{70}),
                              box(72, "<b>Post 2", Key{70}),
                              Node{Key{1}, Kind::Instance, "West"}.with(Field::Prefab, Key{70})}));
    const QString text =
        "“<b>Post” and “<b>Post 2” lie exactly on top of each other. That is in the prefab “Lamp”.";
    REQUIRE(desk.rows() == QStringList{"Objects on top of each other", text});
    desk.clickRow(desk.onRow(text));
    desk.wait();
    CHECK(desk.workspace.previews().opened() == QList{Key{1}});
    CHECK(desk.selected() == QList{Key{71}, Key{72}});
    CHECK(desk.says(text));

    desk.workspace.people().setWatching(true);
    CHECK(!desk.find("Fix")->isEnabled());
    desk.workspace.people().setWatching(false);
    desk.click(desk.find("Fix"));
    desk.wait();
    CHECK(desk.rows().isEmpty());
    CHECK(desk.steps() == 1);
    CHECK(!desk.workspace.scene().contains(Key{72}));
}

TEST_CASE("the panel lists so many problems of a kind, and Fix All takes those") {
    const Properties fields = *Properties::fromJson(R"({"hp": {"type": "integer", "max": 9}})");
    Scene scene = sceneOf({Node{Key{9000}, Kind::Type, "Enemy"}.with(Field::Fields, fields)});
    for (quint64 key = 1; key <= maxListedProblems + 1; ++key) {
        scene.put(share(box(key, "Orc", noKey, {{key, 0, 0}})
                            .with(Field::Type, Key{9000})
                            .with(Field::Properties, *Properties::fromJson(R"({"hp": 12})"))));
    }
    ProblemDesk desk(scene);
    CHECK(desk.list().model()->rowCount() == maxListedProblems + 1);
    desk.clickRow(desk.onRow("Values that do not fit"));
    desk.click(desk.find("Fix All"));
    desk.wait();
    CHECK(desk.rows().size() == 2);
    CHECK(desk.steps() == 1);
}

TEST_CASE("an asset is no problem while it may be on its way") {
    ProblemDesk desk(
        sceneOf({Node{Key{1}, Kind::Mesh, "Rock"}.with(Field::Mesh, MeshRef{AssetName::of("rock")})}));
    CHECK(desk.rows().isEmpty());
    desk.panel.monitor().noteAssetsSettled();
    desk.wait();
    CHECK(desk.rows().contains("The model of “Rock” is missing."));
    desk.panel.monitor().noteProgress({AssetProgress::Stage::Arriving, {AssetName::of("rock")}});
    desk.wait();
    CHECK(desk.rows().isEmpty());
}

} // namespace diorama::test
