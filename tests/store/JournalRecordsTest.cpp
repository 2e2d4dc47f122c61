#include "core/base/Compression.h"
#include "core/edit/bytes/ModelBytes.h"
#include "core/edit/merge/MakeOffer.h"
#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "core/store/journal/JournalEncoder.h"
#include "core/store/journal/JournalFiles.h"
#include "core/store/journal/Records.h"
#include "tests/support/Catch.h"
#include "tests/support/Models.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Scenes.h"

namespace diorama::test {
namespace {

/// A journal in memory, with the Model that it should hold.
struct Notebook {
    explicit Notebook(const Model& start = {}) : model(start) { write({start, {}, false, {}}); }

    void write(const JournalNews& news) {
        const JournalEncoder::Writing writing = journalEncoder.write(news).value();
        bytes = writing.startsAfresh ? writing.bytes : bytes + writing.bytes;
    }

    Submission next(Edit edit) { return {{PeerId{1}, ++number}, {PersonId{1}, "Ada"}, std::move(edit)}; }

    void apply(const Submission& submission) {
        Outcome outcome = update(model, submission);
        outcome.isMine = true;
        write({model, {outcome}, true, {}});
    }

    Model model;
    JournalEncoder journalEncoder;
    QByteArray bytes;
    quint64 number = 0;
};

} // namespace

TEST_CASE("a journal replays to the very Model that was written, history and stamps included") {
    for (quint32 seed = 1; seed <= 20; ++seed) {
        INFO("seed " << seed);
        RandomEdits author(seed);
        Notebook notebook(Model::startingFrom(author.scene(5)));
        for (int left = 150; left > 0; --left) {
            notebook.apply(notebook.next(author.next(notebook.model)));
        }
        const JournalContents contents = replayJournal(notebook.bytes);
        REQUIRE(contents.state == JournalContents::State::Whole);
        CHECK(howDiffer(contents.model, notebook.model) == QString());
    }
}

TEST_CASE("a journal cut or flipped anywhere after its snapshot loses only what follows") {
    Notebook notebook(Model::startingFrom(sceneOf({box(1, "First")})));
    QList<qsizetype> ends{notebook.bytes.size()};
    for (quint64 key = 2; key <= 5; ++key) {
        notebook.apply(notebook.next(Add{{share(box(key, "Box"))}}));
        ends.append(notebook.bytes.size());
    }
    for (qsizetype position = 0; position < notebook.bytes.size(); ++position) {
        INFO("byte " << position);
        const qsizetype whole = std::ranges::upper_bound(ends, position) - ends.begin();
        QByteArray flipped = notebook.bytes;
        flipped[position] = char(flipped[position] ^ 0x10);
        const JournalContents contents = replayJournal(flipped);
        // The heading's number is not checked, so that a later version may change all that follows it.
        if (position != notebook.bytes.indexOf('\n') - 1) {
            CHECK(contents.model.scene.size() == whole);
            CHECK(contents.state ==
                  (whole > 0 ? JournalContents::State::TornTail : JournalContents::State::Damaged));
        }
        CHECK(replayJournal(notebook.bytes.first(position)).model.scene.size() == whole);
    }
}

TEST_CASE("Edits that still waited for the room are in the journal, once") {
    Notebook notebook;
    const Submission first = notebook.next(Add{{share(box(1, "Applied"))}});
    notebook.write({.submitted = {first, notebook.next(Add{{share(box(2, "Waiting"))}})}});
    notebook.apply(first);

    const Model replayed = replayJournal(notebook.bytes).model;
    CHECK(outline(replayed.scene) == QString("Applied Waiting"));
    CHECK(replayed.history.size() == 2);
}

TEST_CASE("a waiting Edit that nobody can read does not cost the work behind it") {
    Notebook notebook(Model::startingFrom(sceneOf({box(1, "Crate")})));
    Node unsound{.key = Key{2}, .kind = Kind::Stroke};
    unsound.transform.position.x = 1;
    const Submission unreadable = notebook.next(Add{{share(unsound)}});
    notebook.write({.submitted = {unreadable, notebook.next(Add{{share(box(3, "Later"))}})}});

    const JournalContents contents = replayJournal(notebook.bytes);
    CHECK(contents.state == JournalContents::State::Whole);
    CHECK(outline(contents.model.scene) == QString("Crate Later"));
}

TEST_CASE("a long journal is compacted into a snapshot") {
    Notebook notebook(Model::startingFrom(sceneOf({box(1, "Crate")})));
    qsizetype largest = 0;
    for (int turn = 0; turn < 6000; ++turn) {
        notebook.apply(notebook.next(Set{{Key{1}}, Field::Name, QString(900, u'a') + QString::number(turn)}));
        largest = std::max(largest, notebook.bytes.size());
    }
    CHECK(largest < 5 << 20);
    CHECK(replayJournal(notebook.bytes).model.digest() == notebook.model.digest());
}

TEST_CASE("the journal of version 1 still opens") {
    const JournalContents contents =
        replayJournal(readFile(DIORAMA_SAMPLES "/version-1.journal", 1 << 20).value());
    REQUIRE(contents.state == JournalContents::State::Whole);
    CHECK(outline(contents.model.scene) == QString("Yard(Crate Lamp) Waiting"));
    QStringList steps;
    for (const History::Entry& entry : contents.model.history.entries()) {
        steps.append(entry.step->author.name + ": " + entry.step->label.text() + entry.checkpoint);
        CHECK(entry.step->time == WallTime());
    }
    CHECK(
        steps.join(", ") ==
        QString(
            "Ada: Add Yard, Ada: Add CrateFirst crate, Ada: Add Lamp, Ada: Delete Crate, Ada: Add Waiting"));
}

TEST_CASE("a room of version 1 with every kind and field still opens, as the scene that it saved") {
    const JournalFiles files(DIORAMA_SAMPLES, "everything-1");
    const JournalContents contents = replayJournal(readFile(files.journal(), 1 << 20).value());
    const Result<Scene> saved = readSceneAlone(DIORAMA_SAMPLES "/everything-1.diorama");
    REQUIRE(contents.state == JournalContents::State::Whole);
    REQUIRE(saved);

    // The file has names where the journal has numbers, so this fails if a kind or a field is renumbered.
    CHECK(sceneToJson(contents.model.scene) == sceneToJson(*saved));
    CHECK(saved->size() == 14);
    CHECK(files.readNote().address == QString("everything"));
    CHECK(files.readNote().nodes == 14);
    CHECK(files.readNote().isClosed);
}

TEST_CASE("two members who parted under version 1 meet with all their steps, and give away no folder") {
    const auto stored = [](const char* path) { return replayJournal(readFile(path, 1 << 20).value()).model; };
    Model room = stored(DIORAMA_SAMPLES "/ada-apart-1.journal");
    Model newcomer = stored(DIORAMA_SAMPLES "/ben-apart-1.journal");
    if (GENERATE(false, true)) {
        std::swap(room, newcomer);
    }
    REQUIRE(areRelated(newcomer, room));
    room = mergeModels(room, newcomer, {PersonId{1}, "Cy"}, {PeerId{1}, 1}).value();
    CHECK(room.conflicts.isEmpty());

    QStringList names;
    for (const NodeRef& node : room.scene.nodes()) {
        names.append(node->name);
    }
    CHECK(names == QStringList{"Barrel", "Oak", "Cart", "Sail"});
    QStringList steps;
    for (const History::Entry& entry : room.history.entries()) {
        steps.append(entry.step->author.name + ": " + entry.step->label.text() + entry.checkpoint);
        CHECK(room.sceneAt(entry.step->id).value().digest() == entry.step->sceneAfter);
    }
    steps.removeLast();
    steps.sort();
    CHECK(steps == QStringList{"Ada: Add Crate", "Ada: Add Mistake", "Ada: Add Tree", "Ada: Add Well",
                               "Ada: Delete Well", "Ada: Import Sail", "Ada: Rename BarrelNoon",
                               "Ben: Add Cart", "Ben: Rename Oak"});
    const QByteArray snapshot = decompress(toSnapshot(room).value()).value();
    CHECK(snapshot.contains("sail.obj"));
    CHECK_FALSE(snapshot.contains("Acme"));
}

} // namespace diorama::test
