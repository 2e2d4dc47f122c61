#include "core/library/index/CopyIndex.h"
#include "core/library/index/IndexReader.h"
#include "core/library/index/IndexWriter.h"
#include "tests/library/Collection.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace diorama::test {
namespace {

bool isBeingWritten(const QString& index) {
    bool isLocked = false;
    if (QFile::exists(index + "-wal")) {
        QSqlDatabase probe = QSqlDatabase::addDatabase("QSQLITE", "probe");
        probe.setDatabaseName(index);
        probe.setConnectOptions("QSQLITE_BUSY_TIMEOUT=0");
        isLocked = probe.open() && !QSqlQuery(probe).exec("BEGIN IMMEDIATE");
    }
    QSqlDatabase::removeDatabase("probe");
    return isLocked;
}

/// Gives it work until it is caught with the database locked.
void freezeInAWrite(EventProgram& keeper, const Collection& kit, int models) {
    qsizetype rounds = 0;
    REQUIRE(eventually([&] {
        if (const qsizetype done = keeper.events("done").size(); std::exchange(rounds, done) != done) {
            kit.writeSails(models, float(done + 1));
        }
        keeper.freeze();
        if (isBeingWritten(kit.generation().indexFile())) {
            return true;
        }
        keeper.thaw();
        return false;
    }));
}

TEST_CASE_METHOD(Collection, "four instances parse each file once between them") {
    writeSails(40);
    const std::array instances{&start(), &start(), &start(), &start()};

    int parsed = 0;
    int keepers = 0;
    for (EventProgram* instance : instances) {
        parsed += doneWith(*instance, 40)["parsed"].toInt();
        keepers += instance->events("role").last().value("role") == "keeper" ? 1 : 0;
    }
    CHECK(parsed == 40);
    CHECK(keepers == 1);
}

TEST_CASE_METHOD(Collection, "a keeper that is killed half-way is succeeded, and nothing is parsed again") {
    EventProgram& keeper = startAs("keeper");
    EventProgram& reader = startAs("reader");
    writeSails(20);
    doneWith(reader, 20);
    keeper.freeze();
    models.write("Kit/later/hull.glb", sailGlb());
    keeper.crash();

    const QJsonObject role = reader.take("role");
    CHECK(role["role"].toString() == "keeper");
    CHECK(role["tookOver"].toBool());
    CHECK(doneWith(reader, 21)["parsed"].toInt() == 1);
}

TEST_CASE_METHOD(Collection, "a keeper that is killed inside a write loses only that model") {
    EventProgram& keeper = startAs("keeper");
    doneWith(keeper, 0);
    freezeInAWrite(keeper, *this, 200);
    keeper.crash();
    const qsizetype stored = find().size();
    const bool isFirstRound = keeper.events("done").size() == 1;

    const QJsonObject done = index();
    CHECK(done["models"].toInt() == 200);
    CHECK(done["broken"].toInt() == 0);
    if (isFirstRound) {
        CHECK(done["parsed"].toInt() == 200 - stored);
    }
}

TEST_CASE_METHOD(Collection, "a reader says so when it takes over from a keeper that closed") {
    EventProgram& keeper = startAs("keeper");
    EventProgram& reader = startAs("reader");
    doneWith(reader, 0);
    CHECK(keeper.stop() == 0);
    CHECK(reader.take("role")["reason"].toString() == "keeper-gone");
}

TEST_CASE_METHOD(Collection, "a keeper that is frozen inside a write is displaced, and wakes as a reader") {
    EventProgram& sleeper = startAs("keeper");
    doneWith(sleeper, 0);
    freezeInAWrite(sleeper, *this, 100);

    EventProgram& successor = startAs("reader");
    CHECK(successor.take("role")["reason"].toString() == "keeper-hidden");
    doneWith(successor, 100);
    writeSails(101, 77);
    doneWith(successor, 101);

    sleeper.thaw();
    CHECK(sleeper.take("role")["role"].toString() == "reader");
    doneWith(sleeper, 101);
    const QList<QJsonObject> found = find();
    CHECK(found.size() == 101);
    CHECK(std::ranges::all_of(found, [](const QJsonObject& model) { return model["size"][1] == 77; }));
    CHECK(successor.events("role").size() == 2);
}

TEST_CASE_METHOD(Collection, "what a reader asks for, the keeper carries out") {
    EventProgram& keeper = startAs("keeper");
    models.write("Other/hull.glb", sailGlb());

    EventProgram asker(machine, {"library", "index", models.path("Other")});
    CHECK(asker.take("role")["role"].toString() == "reader");
    CHECK(doneWith(asker, 1)["parsed"].toInt() == 0);
    CHECK(asker.result() == 0);
    CHECK(doneWith(keeper, 1)["parsed"].toInt() == 1);

    CHECK(EventProgram(machine, {"library", "remove", models.path("Other")}).result() == 0);
    CHECK(find().isEmpty());
}

TEST_CASE("of two writers that are forced past the election, only the later one is heard") {
    const Folder folder;
    const QString library = folder.path(".");
    const auto put = [](IndexWriter& index, const QString& path) {
        index.commit([&] { index.put({.path = path}, 1); });
    };
    const Claim first = Claim::of({library}).value().value();
    IndexWriter stale(first);
    put(stale, "/before.glb");
    CHECK(!Claim::of(first.generation()).value());

    const Claim second = Claim::after(first.generation()).value().value();
    CHECK(!Claim::after(first.generation()).value());
    inheritIndex(second, library);
    IndexWriter current(second);
    CHECK_THROWS_AS(put(stale, "/stale.glb"), IndexFault);
    put(current, "/later.glb");

    QList<LibraryEntryId> found;
    CHECK(!readIndex(library, [&](const IndexReader& index) { found = index.find({}); }));
    CHECK(found == QList{entryIdOf("/before.glb"), entryIdOf("/later.glb")});
}

} // namespace
} // namespace diorama::test
