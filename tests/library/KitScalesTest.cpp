#include "core/library/KitScales.h"
#include "core/library/ScaleSuggestion.h"
#include "core/library/index/FolderList.h"
#include "core/os/Files.h"
#include "tests/library/Collection.h"

namespace diorama::test {
namespace {

/// While it lives, this process uses the collection's library.
struct KitCollection : Collection {
    KitCollection() { qputenv("XDG_DATA_HOME", QFile::encodeName(machine.path({}))); }
    ~KitCollection() { qputenv("XDG_DATA_HOME", before); }
    Q_DISABLE_COPY_MOVE(KitCollection)

    float scaleOf(const QString& name) const { return kitScaleOf(path(name)).value_or(KitScale()).scale; }
    QString kit(const QString& name = {}) const { return listedNameOf(path(name)); }

    QByteArray before = qgetenv("XDG_DATA_HOME");
};

float suggestedFor(const QList<std::pair<QString, double>>& heights) {
    QList<LibraryEntry> models;
    for (const auto& [name, height] : heights) {
        models.append({.path = "/kit/" + name + ".glb", .findings = {.size = {height / 2, height, 0}}});
    }
    return suggestScale(models).scale;
}

} // namespace

TEST_CASE_METHOD(KitCollection, "a model has the scale of the nearest kit, while that is in the library",
                 "[posix]") {
    for (const char* name : {"sail.glb", "Town/Roads/bend.glb", "Townhouse/door.glb"}) {
        write(name);
    }
    index();
    REQUIRE(setKitScale({kit(), 2}));
    REQUIRE(setKitScale({kit("Town"), 8}));
    REQUIRE(QFile::link(path(), models.path("Shortcut")));

    CHECK(scaleOf("sail.glb") == 2);
    CHECK(scaleOf("Town/Roads/bend.glb") == 8);
    CHECK(scaleOf("Townhouse/door.glb") == 2);
    CHECK(scaleOf("../Shortcut/Town/Roads/bend.glb") == 8);
    CHECK_FALSE(setKitScale({kit(), 0}));

    REQUIRE(removeKitScale(kit("Town")));
    CHECK(scaleOf("Town/Roads/bend.glb") == 2);
    REQUIRE(QFile::remove(library() + "/folders.json"));
    CHECK(scaleOf("sail.glb") == 1);
}

TEST_CASE_METHOD(KitCollection,
                 "a library that version 1 wrote takes a scale, and its files stay as they are") {
    const QString sample = DIORAMA_SAMPLES "/version1";
    const QStringList names{"/folders.json", "/1/index.sqlite"};
    REQUIRE(QDir().mkpath(library() + "/1"));
    for (const QString& name : names) {
        REQUIRE(QFile::copy(sample + name, library() + name));
    }
    const QString sail = "/media/ada/Models/Boats/Voile é.gltf";
    CHECK_FALSE(kitScaleOf(sail));

    const KitScale boats{"/media/ada/Models/Boats", 0.01F, true};
    REQUIRE(setKitScale(boats));

    for (const QString& name : names) {
        CHECK(readFile(library() + name, 1 << 20).value() == readFile(sample + name, 1 << 20).value());
    }
    CHECK(index()["models"].toInt() == 2);
    CHECK(kitScaleOf(sail) == boats);
}

TEST_CASE_METHOD(KitCollection, "scales from a newer version are left as they are") {
    const QByteArray newer = R"({"version": 2})";
    REQUIRE(QDir().mkpath(library()));
    REQUIRE(replaceFile(library() + "/scales.json", newer));

    CHECK_FALSE(setKitScale({kit(), 2}));
    CHECK(readFile(library() + "/scales.json", 100).value() == newer);
}

TEST_CASE("the suggested scale makes doors, chairs and trees their usual height") {
    CHECK(suggestedFor({{"door", 2.3}, {"chair-wood", 1}}) == 1);
    CHECK(suggestedFor({{"SM_Door_01", 200}, {"ChairWooden", 95}, {"rock", 3}}) == 0.01F);
    CHECK(suggestedFor({{"door", 0.5}, {"trees", 1.6}, {"toy-car", 0.01}}) == 4);
    CHECK(suggestedFor({{"doormat", 0.01}, {"carpet", 0.5}, {"thing", 2}}) == 1);
    CHECK(suggestedFor({{"a", 150}, {"b", 300}}) == 0.01F);
}

} // namespace diorama::test
