#include "core/import/Scaling.h"
#include "core/assets/Blobs.h"
#include "core/assets/MeshAssembly.h"
#include "core/authoring/Extent.h"
#include "core/import/ReloadFiles.h"
#include "tests/support/Catch.h"

namespace diorama::test {
namespace {

/// A unit box that stands 2 m to the right, and a lamp 3 m up.
ImportedFile lampAndBox() {
    const AssetName box =
        Blobs::ofThisMachine().put(meshToBlob(storedShape(*meshOf(Kind::Box))).value()).value();
    Scene read;
    read.put(share(Node{Key{1}, Kind::Mesh, "Box", noKey, 1, {{2, 0, 0}}}.with(
        Field::Mesh, MeshRef{box, glm::vec3(-0.5F), glm::vec3(0.5F)})));
    read.put(share(Node{Key{2}, Kind::PointLight, "Lamp", noKey, 2, {{0, 3, 0}}}
                       .with(Field::Intensity, 5.0F)
                       .with(Field::Range, 7.0F)));
    return {.source = {"/room.glb"}, .scene = asOneModel(read, {"/room.glb"}), .format = "glb"};
}

} // namespace

TEST_CASE("a scaled model is larger in all its lengths, and its lamps light it as before") {
    const ImportedFile model = atScale(lampAndBox(), 10).value();

    const Node& box = *model.scene.find(Key{1});
    const Node& lamp = *model.scene.find(Key{2});
    const QByteArray blob = Blobs::ofThisMachine().read(box.get<MeshRef>(Field::Mesh).name).value();
    CHECK(meshFromBlob(blob).value().bounds().max == glm::dvec3(5));
    CHECK(extentOf(model.scene, {box.key}).max == glm::dvec3(25, 5, 5));
    CHECK(lamp.transform.position.y == 30);
    CHECK(lamp.get<float>(Field::Range) == 70);
    CHECK(lamp.get<float>(Field::Intensity) == 500);
    CHECK(model.root().name == "room");
}

TEST_CASE("Reload keeps a model's scale for someone who reads its file with none") {
    const ImportedFile scaled = atScale(lampAndBox(), 10).value();
    const ImportedFile plain = lampAndBox();
    KeySource keys;
    Model draft;
    draft.scene = scaled.scene;

    const Amend edit = reloadAll(draft, {{Origin::of(scaled.root()), &plain}}, keys).value();

    CHECK(edit.patch.isEmpty());
    CHECK(edit.conflicts.isEmpty());
}

} // namespace diorama::test
