#include "core/base/Json.h"
#include "core/formats/Summary.h"
#include "tests/formats/Reading.h"
#include "tests/support/Scenes.h"

namespace diorama::test {

TEST_CASE("the table of formats gives dialogs and messages their lists") {
    CHECK(importSuffixes().join(u' ') == "glb gltf obj fbx dae 3mf stl ply zip diorama");
    CHECK(exportSuffixes().join(u' ') == "glb gltf tscn obj stl html diorama");
    CHECK(exportChoices().suffixesInWords() == ".glb, .gltf, .tscn, .obj, .stl or .html");
    CHECK(namesOfFormatsWithoutSpace() == "OBJ, STL or PLY");
}

TEST_CASE("a file's suffix says what it is, in either case") {
    CHECK(isSceneFile("kit.glb/Town.DIORAMA"));
    CHECK_FALSE(isSceneFile("town.diorama.glb"));
    CHECK(fileFormatOf("notes.txt") == nullptr);
    CHECK(fileFormatOf("glb") == nullptr);
    CHECK(statesItsSpace("tree.fbx"));
    CHECK_FALSE(statesItsSpace("tree.OBJ"));
    CHECK(usualSpaceOf("tree.obj") == SourceSpace{1, false});
    CHECK(usualSpaceOf("lid.STL") == SourceSpace{0.001F, true});
}

TEST_CASE("each line of the Export dialog ends with its own suffix") {
    const ExportChoices choices = exportChoices();
    for (qsizetype index = 0; index < choices.suffixes.size(); ++index) {
        CAPTURE(choices.suffixes[index]);
        CHECK(choices.filters[index].endsWith("(*." + choices.suffixes[index] + ")"));
    }
}

TEST_CASE("each format that is written takes every kind, and one that is read gives the shapes back") {
    const FileFormat format = GENERATE(from_range(fileFormats));
    CAPTURE(format.suffix);
    const Folder folder;
    const QString path = folder.path("all." + toQString(format.suffix));
    Package package;
    qint64 triangles = 0;
    for (Kind kind : addableKinds()) {
        package.scene.put(share({Key{quint64(kind) + 1}, kind, labelOf(kind)}));
        triangles += isShape(kind) ? meshOf(kind)->triangleCount() : 0;
    }

    REQUIRE(writePackage(path, package).has_value() == format.isWritten);
    if (format.isWritten && format.isRead) {
        Package back = readWell(path);
        CHECK(summarize(back).triangles == triangles);
    }
}

} // namespace diorama::test
