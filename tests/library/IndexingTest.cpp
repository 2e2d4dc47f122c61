#include "core/import/PackTextures.h"
#include "core/library/index/Database.h"
#include "core/library/index/FolderList.h"
#include "core/library/index/IndexReader.h"
#include "core/os/FileStatus.h"
#include "core/os/Files.h"
#include "tests/library/Collection.h"

#include <QScopeGuard>

namespace diorama::test {
namespace {

TEST_CASE_METHOD(Collection, "a model is listed with its folder, triangles, size and thumbnail") {
    write("Boats/Sail.GLB", sailGlb(3));
    write("notes.txt", "no model");
    CHECK(index()["models"].toInt() == 1);

    const QJsonObject sail = find("sail").value(0);
    CHECK(sail["folder"].toString() == "Kit/Boats");
    CHECK(sail["triangles"].toInt() == 1);
    CHECK(sail["size"].toArray() == QJsonArray{1, 3, 0});

    QByteArray thumbnail;
    readIndex(library(), [&](const IndexReader& index) {
        thumbnail = index.entry(entryIdOf(sail["path"].toString())).value().findings.thumbnail;
    });
    CHECK(thumbnail.startsWith("\x89PNG"));
}

TEST_CASE_METHOD(Collection, "a restart parses only what has changed, also by way of its texture") {
    writeSails(3);
    write("flag.gltf", Gltf().textured("red.png").text());
    CHECK(index()["parsed"].toInt() == 4);
    CHECK(index()["parsed"].toInt() == 0);

    write("red.png", redPng());
    CHECK(index()["parsed"].toInt() == 1);
}

TEST_CASE_METHOD(Collection, "a model that an older release called broken is parsed again") {
    write("sail.glb");
    const QString sail = listedNameOf(path()) + "/sail.glb";
    index();
    // That release kept the file's fingerprint as it is.
    Database(generation().indexFile(), Database::Access::Write)
        .run("UPDATE models SET error = 'it needs WebP', stamp = ?", {qint64(fingerprintOf(sail))});

    CHECK(index()["broken"].toInt() == 0);
}

TEST_CASE_METHOD(Collection, "a thumbnail is drawn again with the textures that the user has pointed to") {
    const QScopeGuard restore([before = qgetenv("XDG_DATA_HOME")] { qputenv("XDG_DATA_HOME", before); });
    qputenv("XDG_DATA_HOME", QFile::encodeName(machine.path({})));
    const auto thumbnail = [&] {
        QByteArray png;
        readIndex(library(), [&](const IndexReader& index) {
            png = index.entry(entryIdOf(listedNameOf(path()) + "/flag.gltf")).value().findings.thumbnail;
        });
        return png;
    };
    write("flag.gltf", Gltf().textured("red.png").text());
    write("sail.glb");
    models.write("art/final/red.png", redPng());
    index();
    const QByteArray bare = thumbnail();

    rememberPackTextures(listedNameOf(path()) + "/mast.gltf", models.path("art"));
    CHECK(index()["parsed"].toInt() == 1);
    CHECK(thumbnail() != bare);
    CHECK(index()["parsed"].toInt() == 0);
}

TEST_CASE_METHOD(Collection, "a zip states its unit only if the models in it do") {
    const auto entryOf = [&](const QString& name) {
        LibraryEntry found;
        readIndex(library(), [&](const IndexReader& index) {
            found = index.entry(entryIdOf(listedNameOf(path()) + u'/' + name)).value();
        });
        return found;
    };
    REQUIRE(QFile::copy(DIORAMA_SAMPLES "/post.zip", path("post.zip")));
    write("sail.glb");
    index();

    CHECK(entryOf("post.zip").format() == "obj");
    CHECK_FALSE(entryOf("post.zip").statesItsSpace());
    CHECK(entryOf("sail.glb").statesItsSpace());
    CHECK(namesOf("obj") == QStringList{"post"});
}

TEST_CASE_METHOD(Collection, "files that come and go are noticed") {
    EventProgram& keeper = startAs("keeper");
    doneWith(keeper, 0);
    write("deep/down/hull.glb");
    doneWith(keeper, 1);
    QFile::remove(path("deep/down/hull.glb"));
    doneWith(keeper, 0);
    CHECK(find().isEmpty());
}

TEST_CASE_METHOD(Collection, "a search ignores case and accents, and its words are only text") {
    for (const char* name : {"Café Tür", "Straße 10", "Straße 2", "100%", "a_b", "Walls/corner", "wall"}) {
        write(QString::fromUtf8(name) + ".glb");
    }
    index();

    CHECK(namesOf("tur CAFE") == QStringList{"Café Tür"});
    CHECK(namesOf(QString("café").normalized(QString::NormalizationForm_D)) == QStringList{"Café Tür"});
    CHECK(namesOf("strasse") == QStringList{"Straße 2", "Straße 10"});
    CHECK(namesOf("wall") == QStringList{"wall", "corner"});
    CHECK(namesOf("%") == QStringList{"100%"});
    CHECK(namesOf("_") == QStringList{"a_b"});
    CHECK(namesOf("'; --").isEmpty());
    CHECK(namesOf().size() == 7);
}

TEST_CASE_METHOD(Collection, "a broken model is listed with its reason, and waits until it changes") {
    write("torn.glb", "glTF");
    CHECK(index()["broken"].toInt() == 1);
    CHECK(find("torn").value(0).value("error").toString() == "it is cut off");
    CHECK(index()["parsed"].toInt() == 0);

    write("torn.glb");
    CHECK(index()["broken"].toInt() == 0);
}

TEST_CASE_METHOD(Collection, "a loop of links ends, and lists each model once", "[posix]") {
    write("a/sail.glb");
    write("b/hull.glb");
    REQUIRE(QFile::link(path("b"), path("a/to b")));
    REQUIRE(QFile::link(path("a"), path("b/to a")));
    REQUIRE(QFile::link(path(), path("a/up")));
    REQUIRE(QFile::link(path("self"), path("self")));
    CHECK(index()["models"].toInt() == 2);
}

TEST_CASE_METHOD(Collection, "an unplugged drive does not empty the library") {
    writeSails(3);
    index();
    REQUIRE(QDir().rename(models.path("Kit"), models.path("Unplugged")));
    SECTION("its folder is gone") {}
    SECTION("an empty one is left in its place") {
        QDir().mkpath(path());
    }
    CHECK(index()["models"].toInt() == 3);
    CHECK(find().value(0).value("away").toBool());

    QDir().rmdir(models.path("Kit"));
    REQUIRE(QDir().rename(models.path("Unplugged"), models.path("Kit")));
    CHECK(index()["parsed"].toInt() == 0);
    CHECK(!find().value(0).contains("away"));
}

TEST_CASE_METHOD(Collection, "whichever of the index and the list is damaged, the folders survive") {
    writeSails(2);
    models.write("Other/hull.glb", sailGlb());
    REQUIRE(EventProgram(machine, {"library", "index", models.path("Other")}).result() == 0);

    const QString damaged = GENERATE(true, false) ? generation().indexFile() : library() + "/folders.json";
    REQUIRE(replaceFile(damaged, QByteArray(9000, 'x')));
    CHECK(index()["models"].toInt() == 3);
    CHECK(namesOf("hull") == QStringList{"hull"});
}

TEST_CASE_METHOD(Collection, "a library that version 1 wrote still opens") {
    const QString sail = "/media/ada/Models/Boats/Voile é.gltf";
    const QString sample = DIORAMA_SAMPLES "/version1";
    REQUIRE(QDir().mkpath(library() + "/1"));
    for (const char* name : {"/folders.json", "/1/index.sqlite"}) {
        REQUIRE(QFile::copy(sample + name, library() + name));
    }
    CHECK(readFolderList(library()) == QStringList{"/media/ada/Models"});

    // Its drive is not plugged in, so an index that had to be rebuilt would be empty.
    const QJsonObject done = index();

    CHECK(done["models"].toInt() == 2);
    CHECK(done["broken"].toInt() == 1);
    CHECK(find("torn").value(0).value("error").toString() == "it is cut off");
    const QJsonObject match = find("boats VOILE e").value(0);
    CHECK(match["path"].toString() == sail);
    CHECK(match["folder"].toString() == "Models/Boats");
    CHECK(match["triangles"].toInt() == 1);
    CHECK(match["size"].toArray() == QJsonArray{1.5, 2.5, 0});
    QByteArray thumbnail;
    readIndex(library(), [&](const IndexReader& index) {
        thumbnail = index.entry(entryIdOf(sail)).value().findings.thumbnail;
    });
    CHECK(thumbnail.startsWith("\x89PNG"));
}

TEST_CASE_METHOD(Collection, "an index from a newer version is left as it is") {
    writeSails(1);
    index();
    const QString file = generation().indexFile();
    Database(file, Database::Access::Write).run("PRAGMA user_version = 2");
    const QByteArray before = readFile(file, 1 << 20).value();
    writeSails(2);

    EventProgram program(machine, {"library", "index", path(), "--stay"});
    CHECK(program.result() == 2);
    CHECK(program.errors().contains("newer"));
    CHECK(Program("diorama-cli", {"library", "find", "sail"}, &machine).result() == 2);
    CHECK(readFile(file, 1 << 20).value() == before);
}

} // namespace
} // namespace diorama::test
