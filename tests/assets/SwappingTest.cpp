#include "core/session/import/Swapping.h"
#include "core/edit/Authoring.h"
#include "tests/assets/Meshes.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoloModel.h"

namespace diorama::test {
namespace {

/// Each part is a top-level node of the file, whose mesh is named after `version`.
ImportedModel modelOf(const QString& path, const QStringList& parts, const QByteArray& version,
                      float height = 0) {
    Scene read;
    for (const QString& part : parts) {
        read.put(share(meshNode(quint64(read.size() + 1), part, AssetName::of(version))
                           .with(Field::Position, glm::vec3(0, height, 0))));
    }
    return {{path}, asOneModel(read, {path})};
}

struct Lot {
    SoloModel shared;

    const Scene& scene() const { return shared.model().scene; }
    const Node& child(Key parent, qsizetype row) const { return *scene().find(scene().childAt(parent, row)); }
    void apply(const Edit& edit) { REQUIRE(shared.editAsOther(edit).refusal == ""); }

    Key import(const ImportedModel& model, glm::vec3 position = {}) {
        apply(
            importing(scene(), {{&model, model.root().with(Field::Position, position)}}, shared.freshKeys()));
        return scene().children(noKey).last();
    }

    void reload(const ImportedModel& model) {
        apply(Amend{reloading(scene(), model.source, model, shared.freshKeys())});
    }
};

bool hasMesh(const Node& node, const QByteArray& version) {
    return node.get<MeshRef>(Field::Mesh).name == AssetName::of(version);
}

} // namespace

TEST_CASE_METHOD(Lot, "reloading updates every copy, and keeps what the user did to each") {
    const ImportedModel house = modelOf("/house.glb", {"Door", "Roof", "Porch"}, "old");
    const Key first = import(house, {5, 0, 0});
    const Key second = import(house);
    const Key other = import(modelOf("/shed.glb", {"Door"}, "old"));
    apply(Set{{child(first, 0).key}, Field::Position, glm::vec3(7)});
    apply(Set{{child(first, 1).key}, Field::Color, Color::fromRgb(0xff0000)});
    apply(Add{{share(box(1, "Cat", child(first, 2).key))}});
    apply(Delete{{child(second, 0).key}});

    const ImportedModel newer = modelOf("/house.glb", {"Door", "Roof", "Chimney"}, "new", 2);
    reload(newer);

    CHECK(outline(scene(), first).split(u' ').size() == 4);
    CHECK(outline(scene(), first).contains("Porch(Cat)"));
    CHECK(scene().find(scene().find(Key{1})->parent)->kind == Kind::Group);
    CHECK(outline(scene(), second) == "Roof Chimney");
    CHECK(scene().find(first)->transform.position == glm::vec3(5, 0, 0));
    CHECK(child(first, 0).transform.position == glm::vec3(7));
    CHECK(child(first, 1).transform.position == glm::vec3(0, 2, 0));
    CHECK(child(first, 1).get<Color>(Field::Color) == Color::fromRgb(0xff0000));
    CHECK(hasMesh(child(first, 0), "new"));
    CHECK(hasMesh(child(second, 0), "new"));
    CHECK(hasMesh(*scene().find(other), "old"));
    CHECK(reloading(scene(), newer.source, newer, shared.freshKeys()).isEmpty());
}

TEST_CASE_METHOD(Lot, "a model of one mesh may become one of several, and back") {
    const Key tree = import(modelOf("/tree.glb", {"Trunk"}, "old"), {1, 0, 0});
    const Digest before = scene().digest();
    REQUIRE(outline(scene()) == "tree");

    reload(modelOf("/tree.glb", {"Trunk", "Leaves"}, "new"));
    CHECK(outline(scene()) == "tree(Trunk Leaves)");
    CHECK(scene().find(tree)->kind == Kind::Group);

    reload(modelOf("/tree.glb", {"Trunk"}, "old"));
    CHECK(scene().digest() == before);
}

TEST_CASE_METHOD(Lot, "replacing swaps the chosen copies in their places, as one step") {
    const ImportedModel house = modelOf("/house.glb", {"Door", "Roof"}, "house");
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
