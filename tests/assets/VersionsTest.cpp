#include "core/scene/SourcePath.h"
#include "core/store/SceneFile.h"
#include "core/store/SourcePaths.h"
#include "tests/support/SampleModels.h"
#include "tests/support/Scenes.h"

#include <thread>

namespace diorama::test {
namespace {

Node importedFrom(const QString& path) {
    return Node{Key{1}, Kind::Mesh, "tree"}.with(Field::Source, path);
}

} // namespace

TEST_CASE("the tables of kinds and fields are those of the file's version") {
    // Never edit these lines. A new kind or field needs a line of its own, and higher versions of the scene
    // file, the journal and the protocol: an older program must say that it is too old, not that data is bad.
    const QStringList kindsAdded{"group box sphere cylinder cone torus plane pointLight spotLight "
                                 "directionalLight camera environment mesh note",
                                 "material prefab instance wedge stairs arch terrain stroke path point "
                                 "marker volume type"};
    const QStringList fieldsAdded{
        "name parent order position rotation scale visible locked color metallic roughness opacity emission "
        "intensity range coneAngle coneSoftness fieldOfView near far skyColor horizonColor groundColor "
        "skyIntensity sunColor sunIntensity sunElevation sunHeading shadows exposure mesh texture viewHeight "
        "properties source sourcePart sourcePose sourceUnit sourceZUp text author done viewOffset "
        "viewRotation viewDistance viewAngle viewOrthographic",
        "sourceId sourceBase sourceParts credit aspect sourceExtras material materials emissionColor "
        "alphaMode "
        "alphaCutoff transmission doubleSided unlit normalTexture normalScale metallicRoughnessTexture "
        "emissionTexture occlusionTexture occlusionStrength tiling textureScale textureOffset "
        "textureRotation "
        "prefab overrides anchor partPath partPrefix part partLevel removed geometry size cut steps "
        "thickness rise segments flatTop onGround groundOffset extent samples relief hillSize seed "
        "heightPicture slopeMaterial slopeAngle highMaterial highAbove lowMaterial lowBelow brush radius "
        "strength level points smooth closed followsGround carries width height levelsGround shoulder repeat "
        "spacing endToEnd upright sideways turn fogDistance scattered centre type fields icon model "
        "collision "
        "form person time replies"};
    REQUIRE(fieldsAdded.size() == sceneFileVersion);

    int kinds = 0;
    int fields = 0;
    for (int version = 1; version <= sceneFileVersion; ++version) {
        for (const QString& name : kindsAdded[version - 1].split(u' ', Qt::SkipEmptyParts)) {
            CHECK(traitsOf(Kind(kinds)).firstVersion == version);
            CHECK(kindNamed(name.toStdString()) == Kind(kinds++));
        }
        for (const QString& name : fieldsAdded[version - 1].split(u' ')) {
            CHECK(firstVersionWith(Field(fields)) == version);
            CHECK(fieldNamed(name.toStdString()) == Field(fields++));
        }
    }
    CHECK(kinds == int(lastKind) + 1);
    CHECK(fields == int(lastField) + 1);
}

TEST_CASE("a file states the lowest version that has its fields") {
    const Node tree = importedFrom("tree.glb");
    CHECK(sceneToJson(sceneOf({tree})).contains(R"("version": 1,)"));
    CHECK(sceneToJson(sceneOf({tree.with(Field::SourceId, QString("1f"))})).contains(R"("version": 2,)"));
}

TEST_CASE("a file states the lowest version that has its kinds") {
    for (Kind kind : addableKinds()) {
        CAPTURE(nameOf(kind));
        const QByteArray version = QByteArray::number(traitsOf(kind).firstVersion);
        CHECK(sceneToJson(sceneOf({Node{Key{1}, kind}})).contains(R"("version": )" + version + ','));
    }
}

TEST_CASE("a node of version 1 loses its folders, and stays apart from a namesake in another folder") {
    const QString path =
        GENERATE("/home/ada/Acme/tree.glb", "C:/Users/Ada/Acme/tree.glb", R"(\\nas\Acme\tree.glb)");
    const Node clean = withoutPrivatePath(importedFrom(path));

    CHECK(clean.with(Field::SourceId, QString()) == importedFrom("tree.glb"));
    CHECK(withoutPrivatePath(clean) == clean);
    CHECK(SourceFile::of(withoutPrivatePath(importedFrom("/kit/tree.glb"))) != SourceFile::of(clean));
    CHECK(withoutPrivatePath(importedFrom("kit/tree.glb")) == importedFrom("kit/tree.glb"));
}

TEST_CASE("a part of version 1 that was named by a path loses its folders too") {
    Node part = importedFrom("/kit/lid.stl").with(Field::SourcePart, QString("/home/ada/lid.stl#2"));
    part.name = "/home/ada/lid.stl 3";

    CHECK(withoutPrivatePath(part).name == "lid.stl 3");
    CHECK(withoutPrivatePath(part).get<QString>(Field::SourcePart) == "lid.stl#2");
    CHECK(nameWithoutFolders(R"(D:\Acme\wood)") == "wood");
    CHECK(nameWithoutFolders("/jobs/Acme/wood.png") == "wood.png");
    CHECK(nameWithoutFolders("/World/Chair.001") == "/World/Chair.001");
    CHECK(nameWithoutFolders("In/Out") == "In/Out");
}

TEST_CASE("opening a file of version 1 moves its paths to this machine, where a newer place is kept") {
    const QByteArray old = sceneToJson(sceneOf({importedFrom("/jobs/Acme/elm.glb")}));
    const Scene scene = sceneFromJson(old, "town.diorama").value();
    const SourceFile elm = SourceFile::of(*scene.find(Key{1}));

    CHECK_FALSE(sceneToJson(scene).contains("Acme"));
    CHECK(rememberedPathOf(elm) == "/jobs/Acme/elm.glb");
    CHECK(sourceFileAt("/jobs/Acme/elm.glb") == elm);

    rememberPath(elm, "/archive/elm.glb");
    std::thread([] { rememberPrivatePath(importedFrom("/jobs/Acme/elm.glb")); }).join();
    CHECK(rememberedPathOf(elm) == "/archive/elm.glb");
    CHECK(sourceFileAt("/jobs/Acme/elm.glb") != elm);
}

} // namespace diorama::test
