#include "core/formats/ReferencedFiles.h"
#include "core/formats/Summary.h"
#include "core/import/Conversion.h"
#include "tests/formats/Placed.h"
#include "tests/formats/PlainModels.h"
#include "tests/support/Scenes.h"

#include <zip.h>

namespace diorama::test {
namespace {

using PackFiles = QList<std::pair<QByteArray, QByteArray>>;

/// `change` may alter each entry, by its index.
QByteArray packAsZip(const PackFiles& files, const std::function<void(zip_t*, zip_uint64_t)>& change = {}) {
    const Folder folder;
    zip_t* archive = zip_open(qPrintable(folder.path("a.zip")), ZIP_CREATE, nullptr);
    for (const auto& [path, bytes] : files) {
        zip_source_t* source = zip_source_buffer(archive, bytes.constData(), zip_uint64_t(bytes.size()), 0);
        const auto index = zip_uint64_t(zip_file_add(archive, path.constData(), source, 0));
        if (change) {
            change(archive, index);
        }
    }
    REQUIRE(zip_close(archive) == 0);
    return folder.read("a.zip");
}

Package readPack(const PackFiles& files, const FormatOptions& options = {}) {
    return readWell(Folder().write("pack.zip", packAsZip(files)), options);
}

std::string refusalOfPack(const QByteArray& zip) {
    return errorOf(Folder().write("pack.zip", zip));
}

/// Sets the unpacked size that a zip states for its first file.
QByteArray withStatedSize(QByteArray zip, quint32 size) {
    zip.replace(22, 4, bytesOf<quint32>({size}));
    return zip.replace(zip.indexOf("PK\1\2") + 24, 4, bytesOf<quint32>({size}));
}

QByteArray tileMtl(const QByteArray& reference) {
    return "newmtl m\nmap_Kd " + reference + '\n';
}

const QByteArray greenPng = pngRow({{0, 255, 0, 255}});
const std::vector<glm::u8vec4> greenTexels{{0, 255, 0, 255}};

} // namespace

TEST_CASE("a texture with the artist's path is found in the pack's usual folders, under any picture suffix") {
    const Folder folder;
    const auto [reference, place] = GENERATE(table<QByteArray, QString>({
        {"D:\\art\\work\\planks.psd", "models/obj/planks.png"},
        {"/Users/ada/planks.tga", "models/Texture/PLANKS.png"},
        {"file:///C:/art/old%20planks.tif", "Textures/wood/old_planks.tif.png"},
        {"..\\..\\sourceimages\\planks.dds", "models/obj/tile.fbm/planks.png"},
        {"C:/kit/surfaces/planks.png", "surfaces/planks.png"},
        {"planks.png", "models/planks.png"},
    }));
    CAPTURE(reference);
    folder.write(place, greenPng);
    folder.write("models/obj/planks.psd", "8BPS");
    folder.write("models/obj/m.mtl", tileMtl(reference));
    const Package obj = readWell(folder.write("models/obj/tile.obj", tileObj));
    const Package gltf = readWell(folder.write(
        "models/obj/tile.gltf", Gltf().textured(QByteArray(reference).replace('\\', '/')).text()));

    CHECK(texelsOf(obj) == greenTexels);
    CHECK(texelsOf(gltf) == greenTexels);
    CHECK(noticesOf(obj).empty());
}

TEST_CASE("of several pictures with one name, the one whose path is most like the artist's is taken") {
    const Folder folder;
    folder.write("textures/metal/colour.png", redPng());
    folder.write("textures/wood/colour.bmp", redPng());
    folder.write("textures/wood/colour.png", greenPng);
    folder.write("m.mtl", tileMtl("C:\\art\\wood\\colour.png"));

    CHECK(texelsOf(readWell(folder.write("tile.obj", tileObj))) == greenTexels);
}

TEST_CASE("a texture that is still missing is listed, and its folder needs to be given only once") {
    const Folder folder;
    folder.write("other pack/deep/planks.png", greenPng);
    folder.write("pack/m.mtl", tileMtl("C:\\art\\planks.tga"));
    const QString path = folder.write("pack/tile.obj", tileObj);

    CHECK(importModel({path}).value().missingTextures == QStringList{"planks.tga"});
    CHECK(importModel({path, {}, folder.path("other pack")}).value().notices.isEmpty());
    CHECK(importModel({path}).value().missingTextures.isEmpty());
    CHECK(mentions(importModel({path, {}, folder.path("nowhere")}).error().toStdString(), "needs a folder"));
}

TEST_CASE("a Git LFS pointer is named as that, whichever file it stands for") {
    const Folder folder;
    for (const QString& suffix : importSuffixes()) {
        CHECK(mentions(errorOf(folder.write("tree." + suffix, lfsPointer)),
                       "tree." + suffix.toStdString() + ": it is a Git LFS pointer"));
    }
    folder.write("a.bin", lfsPointer);
    CHECK(mentions(errorOf(folder.write("a.gltf", Gltf().text("a.bin"))),
                   "\"a.bin\": it is a Git LFS pointer"));

    const QString obj = folder.write("tile.obj", tileObj);
    folder.write("m.mtl", lfsPointer);
    CHECK(mentions(noticesOf(readWell(obj)), "\"m.mtl\" are left out: it is a Git LFS pointer"));

    folder.write("m.mtl", tileMtl("planks.psd"));
    folder.write("maps/planks.png", lfsPointer);
    CHECK(mentions(noticesOf(readWell(obj)), "\"planks.psd\" is left out: it is a Git LFS pointer"));
}

TEST_CASE("a zip's model is read in its best format, without the litter and with its licence") {
    const ReferencedFileLog log;
    Package package =
        readPack({{"__MACOSX/Boat/._sail.gltf", "litter"},
                  {"Boat/OBJ/sail.obj", tileObj},
                  {"Boat\\glTF\\sail.gltf", Gltf().textured("C:/art/cloth.jpg").text("sail.bin")},
                  {"Boat/glTF/sail.bin", Gltf().buffer},
                  {"Boat/Pictures for all/cloth.png", greenPng},
                  {"Boat/License.txt", "\tBoat, by Ada\r\n\t-------\r\n\tLicense: CC0\r\n"}});

    CHECK(outline(package.scene) == "Sail");
    CHECK(texelsOf(package) == greenTexels);
    CHECK(firstCreditOf(package) == "Boat, by Ada License: CC0");
    CHECK(noticesOf(package).empty());
    CHECK(log.fingerprints().isEmpty());
}

TEST_CASE("a model in a zip inside a zip finds the textures of the outer one") {
    const QByteArray sentence = "This work is based on \"Tile\" by Ada licensed under CC-BY-4.0";
    const Package package = readPack(
        {{"source/tile.zip", packAsZip({{"tile.obj", tileObj}, {"m.mtl", tileMtl("old planks.jpg")}})},
         {"textures/old_planks.png", greenPng},
         {"license.txt", "Model Information:\n* title: Tile\n\n" + sentence + '\n'}});

    CHECK(texelsOf(package) == greenTexels);
    CHECK(firstCreditOf(package) == sentence);
}

TEST_CASE("a zip's several models stand side by side, and those that are left out are named") {
    Package package = readPack({{"mast.glb", sailGlb(2)},
                                {"jib.glb", sailGlb(1)},
                                {"torn.glb", sailGlb().chopped(40)},
                                {"unity/jib.glb", sailGlb(1)},
                                {"mast.obj", tileObj},
                                {"deck.obj", tileObj}});

    CHECK(outline(package.scene) == "jib(Sail) mast(Sail)");
    // Each is 1 wide, and their middles are 1.25 apart.
    CHECK(summarize(package).bounds.size() == glm::dvec3(2.25, 2, 0));
    CHECK(mentions(noticesOf(package), "a model in it is left out: torn.glb: "));
    CHECK(mentions(noticesOf(package), "to import them: unity/jib.glb, deck.obj"));
}

TEST_CASE("an OBJ in a zip is given its unit, and a glTF is not") {
    const Folder folder;
    const SourceSpace space{0.5F, true};
    const ImportedFile obj =
        importModel({folder.write("tile.zip", packAsZip({{"a.obj", tileObj}})), space}).value();
    const ImportedFile glb =
        importModel({folder.write("sail.zip", packAsZip({{"a.glb", sailGlb()}})), space}).value();

    CHECK(obj.format == "obj");
    CHECK(obj.root().get<MeshRef>(Field::Mesh).min == glm::vec3(0, 0, -0.5));
    // What Reload goes by.
    CHECK(obj.root().get<QString>(Field::Source) == "tile.zip");
    CHECK(obj.root().get<float>(Field::SourceUnit) == 0.5F);
    CHECK(glb.statesItsSpace());
    CHECK(glb.source.space == SourceSpace());
}

TEST_CASE("nothing in a zip reaches outside it") {
    const Folder folder;
    const QByteArray outside = folder.write("private.png", greenPng).toUtf8();
    for (const QByteArray& path :
         {QByteArray("../a.obj"), QByteArray("a\\..\\..\\a.obj"), QByteArray("C:\\a.obj"), outside}) {
        CHECK(mentions(refusalOfPack(packAsZip({{"tile.obj", tileObj}, {path, tileObj}})),
                       "leads out of its folder"));
    }
    CHECK(texelsOf(readPack({{"tile.obj", tileObj}, {"m.mtl", tileMtl(outside)}})).empty());

    const auto makeLink = [](zip_t* archive, zip_uint64_t index) {
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                         (index == 0 ? 0120777U : 0100644U) << 16);
    };
    const QByteArray linked =
        packAsZip({{"a.png", outside}, {"tile.obj", tileObj}, {"m.mtl", tileMtl("a.png")}}, makeLink);
    CHECK(readWell(folder.write("pack.zip", linked)).missingTextures == QStringList{"a.png"});
}

TEST_CASE("a zip that is broken or past a limit is refused with its name and the cause") {
    const QByteArray whole = packAsZip({{"tile.obj", tileObj}});
    const auto lock = [](zip_t* archive, zip_uint64_t index) {
        zip_file_set_encryption(archive, index, ZIP_EM_TRAD_PKWARE, "secret");
    };

    CHECK(refusalOfPack(whole.chopped(30)) == "pack.zip: it is cut off, or not what its extension says");
    CHECK(refusalOfPack(withStatedSize(whole, 10)) == "pack.zip: \"tile.obj\" in it is damaged");
    CHECK(refusalOfPack(withStatedSize(whole, 65 << 20)) ==
          "pack.zip: it unpacks to more than 100 times its size");
    CHECK(mentions(refusalOfPack(packAsZip({{"tile.obj", tileObj}}, lock)), "needs a password"));
    CHECK(mentions(refusalOfPack(packAsZip({{"notes.txt", "text"}})), "pack.zip: it holds no model"));
    CHECK(refusalOfPack(packAsZip({{"a.obj", "v 0 x 0\n"}})) ==
          "pack.zip: a.obj: line 1: \"x\" is not a number");

    const QByteArray large = withStatedSize(whole, 40 << 20);
    CHECK(refusalOfPack(packAsZip({{"a.zip", large}, {"b.zip", large}})) ==
          "pack.zip: b.zip: it unpacks to more than 100 times its size");

    PackFiles many;
    for (int index = 0; index <= 50'000; ++index) {
        many.append({QByteArray::number(index), {}});
    }
    const auto store = [](zip_t* archive, zip_uint64_t index) {
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    };
    CHECK(mentions(refusalOfPack(packAsZip(many, store)), "it holds more than 50"));
}

} // namespace diorama::test
