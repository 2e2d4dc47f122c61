// A home on a server that refuses shared mappings, sockets and locks, and is open on two computers.
#include "core/os/Files.h"
#include "tests/library/Collection.h"
#include "tests/support/ScriptedPeer.h"

namespace diorama::test {
namespace {

struct School {
    School() {
        for (Machine* computer : {&left, &right}) {
            computer->environment.insert("XDG_DATA_HOME", home.path("data"));
            computer->environment.insert("DIORAMA_NETWORK_DISK", realPathOf(home.path(".")));
            computer->environment.insert("LD_PRELOAD", DIORAMA_REFUSALS);
        }
    }

    static QByteArray outputOf(const Machine& computer, const QStringList& arguments) {
        Program program("diorama-cli", arguments, &computer);
        const int result = program.result();
        CAPTURE(program.errors());
        REQUIRE(result == 0);
        return program.readAllStandardOutput();
    }

    Folder home;
    Machine left;
    Machine right;
};

TEST_CASE_METHOD(School, "two computers with one network home each index it, and share its list of folders") {
    home.write("Boats/sail.glb", sailGlb());
    home.write("Parts/hull.glb", sailGlb());
    EventProgram first(left, {"library", "index", home.path("Boats"), "--stay"});
    CHECK(doneWith(first, 1)["broken"].toInt() == 0);

    EventProgram beside(left, {"library", "index", home.path("Boats")});
    CHECK(beside.take("role")["role"].toString() == "reader");
    CHECK(doneWith(beside, 1)["parsed"].toInt() == 0);

    EventProgram second(right, {"library", "index", home.path("Parts"), "--stay"});
    CHECK(second.take("role")["role"].toString() == "keeper");
    doneWith(second, 2);
    doneWith(first, 2);
    CHECK(outputOf(left, {"library", "find", "hull"}).contains("hull.glb"));

    outputOf(left, {"library", "remove", home.path("Boats")});
    CHECK(eventually([&] { return outputOf(right, {"library", "find", "sail"}).isEmpty(); }));
    CHECK(QDir(home.path("data/diorama/library")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot) ==
          QStringList{"folders.json"});
}

TEST_CASE_METHOD(School, "a library that version 1 wrote still opens once its home is on the network") {
    for (const char* name : {"/folders.json", "/1/index.sqlite"}) {
        home.write(QString("data/diorama/library") + name,
                   readFile(QString(DIORAMA_SAMPLES "/version1") + name, 1 << 20).value());
    }
    home.write("Parts/hull.glb", sailGlb());
    int models = 3;
    SECTION("its models are listed, though their drive is away") {}
    SECTION("a damaged index is left behind") {
        home.write("data/diorama/library/1/index.sqlite", QByteArray(9000, 'x'));
        models = 1;
    }

    EventProgram program(left, {"library", "index", home.path("Parts")});
    doneWith(program, models);
    CHECK(outputOf(left, {"library", "folders"}).contains("/media/ada/Models"));
}

TEST_CASE_METHOD(School, "in a network home a room keeps a journal for each member, and survives a crash") {
    {
        ScriptedPeer ada(left, "studio");
        ada.take("ready");
        ada.add("Crate");
        ScriptedPeer ben(left, "studio");
        REQUIRE(meet({&ada, &ben}));
        const QDir rooms(home.path("data/diorama/journals"));
        REQUIRE(eventually([&] {
            const QString room = rooms.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
            return QDir(rooms.filePath(room)).entryList({"*.journal"}).size() == 2;
        }));
    }
    ScriptedPeer later(right, "studio");
    later.take("ready");
    CHECK(later.names() == QStringList{"Crate"});
}

TEST_CASE_METHOD(School, "a scene on a network disk keeps the textures of its models") {
    home.write("flag.gltf", Gltf().textured("red.png").text());
    home.write("red.png", redPng());
    outputOf(left, {"convert", home.path("flag.gltf"), home.path("flag.diorama")});
    outputOf(left, {"convert", home.path("flag.diorama"), home.path("copy.diorama")});
    CHECK(QDir(home.path("copy.assets")).entryList({"*.png"}).size() == 1);
}

} // namespace
} // namespace diorama::test
