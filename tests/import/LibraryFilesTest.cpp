// A prefab goes from one scene to the library, into another scene, and is updated from there.
#include "core/import/LibraryFiles.h"
#include "core/import/ImportPlacement.h"
#include "core/import/Replace.h"
#include "core/store/SceneFile.h"
#include "tests/prefabs/Street.h"

#include <QTemporaryDir>

namespace diorama::test {
namespace {

/// Ada made the lamp. Ben's scene uses the same small keys for other things.
struct TwoScenes : Street {
    QTemporaryDir folder;
    QString path = folder.filePath("Lamp.diorama");

    TwoScenes() {
        ada(Set{{post}, Field::Material, brick});
        save(ada, lamp);
        ben.model = Model::startingFrom(sceneOf({box(70, "Crate"), box(72, "Barrel")}));
        const ImportedFile file = importModel({path}).value();
        ben(importing(ben.draft(), {{&file, file.root()}}, ben.keys));
    }

    void save(Builder& builder, Key resource) const {
        const LibrarySave save = savingToLibrary(builder.model.scene, resource, path).value();
        REQUIRE(!save.overwritesWork);
        REQUIRE(writeSceneFile(path, save.file));
        builder(save.marking);
    }

    Key bensLamp() const { return ben.at("Lamp").get<Key>(Field::Prefab); }

    LibraryUpdate bensUpdate() const {
        return updatingFromLibrary(ben.model.scene, bensLamp(), readSceneFile(path).value(), "Lamp.diorama")
            .value();
    }
};

} // namespace

TEST_CASE_METHOD(TwoScenes, "a prefab from the library is an instance, and a second one shares its prefab") {
    CHECK(outline(ben.shown()) == "Crate Barrel Lamp(Post(Bulb))");
    const ImportedFile file = importModel({path}).value();
    ben(importing(ben.draft(), {{&file, file.root()}}, ben.keys));
    CHECK(ben.model.scene.resources().size() == 2);
    CHECK(ben.model.scene.userCount(bensLamp()) == 2);
    CHECK(!bensUpdate().edit);
    CHECK(!sceneToJson(ben.model.scene).contains(folder.path().toUtf8()));
}

TEST_CASE_METHOD(TwoScenes, "an update brings the prefab's changes and its material's, and keeps overrides") {
    ben(ben.paint("Lamp/Post/Bulb", red));
    ada(Batch{{Set{{brick}, Field::Color, blue}, Place{{{bulb, glm::vec3(0, 4, 0)}}},
               Add{{share(box(73, "Sign", post))}}}});
    save(ada, lamp);

    const LibraryUpdate update = bensUpdate();
    CHECK(update.overwritten.isEmpty());
    ben(*update.edit);
    CHECK(outline(ben.shown()) == "Crate Barrel Lamp(Post(Bulb Sign))");
    CHECK(ben.placeOf("Lamp/Post/Bulb") == glm::dvec3(0, 4, 0));
    CHECK(ben.colorAt("Lamp/Post/Bulb") == red);
    CHECK(ben.shown().find(ben.at("Lamp/Post").get<Key>(Field::Material))->get<Color>(Field::Color) == blue);
    CHECK(!bensUpdate().edit);
}

TEST_CASE_METHOD(TwoScenes, "neither an update nor a save overwrites the other side's change unasked") {
    ben(Set{{ben.at("Lamp/Post/Bulb").get<Key>(Field::Part)}, Field::Color, red});
    CHECK(bensUpdate().overwritten == QList{bensLamp()});
    CHECK(!savingToLibrary(ben.model.scene, bensLamp(), path)->overwritesWork);

    ada(Set{{bulb}, Field::Color, blue});
    save(ada, lamp);
    CHECK(savingToLibrary(ben.model.scene, bensLamp(), path)->overwritesWork);
    CHECK(savingToLibrary(ada.model.scene, brick, path)->overwritesWork);

    REQUIRE(writeSceneFile(path, ada.model.scene));
    CHECK(savingToLibrary(ada.model.scene, lamp, path).error().contains("would be lost"));
}

TEST_CASE_METHOD(TwoScenes, "a material from the library comes with no object") {
    path = folder.filePath("Brick.diorama");
    save(ada, brick);
    ben.model = Model::startingFrom(Scene());
    const ImportedFile file = importModel({path}).value();
    ben(importing(ben.draft(), {{&file, file.root()}}, ben.keys));
    CHECK(ben.model.scene.size() == 1);
    CHECK(ben.model.scene.find(brick, Kind::Material)->get<QString>(Field::Source) == "Brick.diorama");
}

TEST_CASE_METHOD(TwoScenes, "what is replaced with a library file gets its prefab too") {
    ada.model = Model::startingFrom(sceneOf({box(5, "Stand-in", noKey, {{1, 0, 0}})}));
    ada(replacingWithFile(ada.draft(), {Key{5}}, importModel({path}).value(), ada.keys));
    CHECK(ada.placeOf("Stand-in/Post/Bulb") == glm::dvec3(1, 3, 0));
}

} // namespace diorama::test
