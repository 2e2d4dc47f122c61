// Journals as files: who takes them up, what is offered as a recovery, and what is pruned.
#include "core/edit/rules/RoomRules.h"
#include "core/os/Files.h"
#include "core/store/StoredRooms.h"
#include "core/store/journal/JournalWriter.h"
#include "tests/support/Catch.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Scenes.h"

#include <QDir>

namespace diorama::test {
namespace {

/// An instance's stay in a room, as its journal sees it. Going out of scope is a crash.
class Stay {
public:
    explicit Stay(const QString& room) {
        OrphanedJournals inheritance = takeUpOrphans(room, {}, false);
        model = inheritance.model;
        problems = inheritance.problems;
        otherProjects = inheritance.otherProjects;
        writer.emplace(JournalPlace{room, "address of " + room, m_peer}, std::move(inheritance));
        writer->noteBegunBlind(true);
        writer->write({model, {}, false, {}});
    }

    Result<> apply(Edit edit) {
        const Outcome outcome = update(model, {{m_peer, ++m_number}, {}, std::move(edit)});
        return writer->write({model, {outcome}, true, {}});
    }

    Result<> add(quint64 key, const QString& name) { return apply(Add{{share(box(key, name))}}); }

    Model model;
    QStringList problems;
    QList<Model> otherProjects;
    std::optional<JournalWriter> writer;

private:
    PeerId m_peer = randomId<PeerId>();
    quint64 m_number = 0;
};

QString freshRoom() {
    return hexOf(randomBits());
}

QList<JournalFiles> journalsIn(const QString& room) {
    return JournalFiles::listIn(JournalFiles::folderOf(room).value());
}

std::optional<StoredRoom> stored(const QString& room) {
    const QList<StoredRoom> rooms = storedRooms();
    const auto found = std::ranges::find(rooms, room, &StoredRoom::storageName);
    return found == rooms.end() ? std::nullopt : std::optional(*found);
}

QByteArray bytesOf(const QString& path) {
    return readFile(path, 1 << 20).value();
}

} // namespace

TEST_CASE("nothing is lost when a computer that cannot see its lock takes a living journal for an orphan",
          "[posix]") {
    const QString room = freshRoom();
    {
        Stay living(room);
        living.add(1, "Early");
        const QString lock = journalsIn(room).first().journal().section(u'.', 0, -2) + ".lock";
        REQUIRE(replaceFile(lock, {}));

        SECTION("it is written after the other has read it") {
            OrphanedJournals taken = takeUpOrphans(room, {}, false);
            REQUIRE(taken.orphans.size() == 1);
            const Model model = taken.model;
            CHECK(living.add(2, "Late"));
            JournalWriter heir({room, {}, randomId<PeerId>()}, std::move(taken));
            CHECK(heir.write({model, {}, false, {}}));
        }
        SECTION("it is written after the other has taken it and discarded it") {
            Stay(room).writer->end(JournalEnding::Deleted);
            REQUIRE(journalsIn(room).isEmpty());
            CHECK(living.add(2, "Late"));
        }
    }
    CHECK(Stay(room).model.scene.size() == 2);
}

TEST_CASE("the next to enter takes up all orphans as one, and leaves living journals alone") {
    const QString room = freshRoom();
    Stay living(room);
    living.add(9, "Living");
    {
        Stay one(room);
        Stay other(room);
        one.add(1, "One");
        other.add(2, "Other");
    }
    const Stay heir(room);
    CHECK(outline(heir.model.scene) == QString("One Other"));
    CHECK(heir.problems.isEmpty());
    CHECK(journalsIn(room).size() == 2);
}

TEST_CASE("orphans that disagree leave an open conflict with the value that lost") {
    const QString room = freshRoom();
    {
        Stay one(room);
        Stay other(room);
        one.add(1, "One");
        other.add(1, "Other");
    }
    const Stay heir(room);
    REQUIRE(heir.model.conflicts.size() == 1);
    CHECK(QSet{outline(heir.model.scene), heir.model.conflicts.front().conflict.mine->name} ==
          QSet<QString>{"One", "Other"});
}

TEST_CASE("a scene that was begun with the room out of reach is a project once it has been saved") {
    const QString room = freshRoom();
    const bool isSaved = GENERATE(false, true);
    {
        Stay stay(room);
        stay.add(1, "Castle");
        stay.writer->noteSaved(isSaved ? "castle.diorama" : "", stay.model.scene.digest());
        stay.add(2, "Moat");
    }
    CHECK(Stay(room).model.isProvisional == !isSaved);
}

TEST_CASE("orphans that are projects with nothing in common are not mixed") {
    const QString room = freshRoom();
    {
        Stay one(room);
        Stay other(room);
        for (Stay* stay : {&one, &other}) {
            stay->writer->noteBegunBlind(false);
        }
        one.add(1, "Castle");
        other.add(1, "Spaceship");
    }
    const Stay heir(room);
    REQUIRE(heir.otherProjects.size() == 1);
    CHECK(QSet{outline(heir.model.scene), outline(heir.otherProjects.front().scene)} ==
          QSet<QString>{"Castle", "Spaceship"});
}

TEST_CASE("a torn journal loses its last Edit and says so, also when that end is a snapshot") {
    const QString room = freshRoom();
    {
        Stay stay(room);
        stay.add(1, "Kept");
        stay.add(2, "Last");
    }
    const bool endsInSnapshot = GENERATE(false, true);
    if (endsInSnapshot) {
        const Stay idle(room);
    }
    const QString path = journalsIn(room).front().journal();
    REQUIRE(replaceFile(path, bytesOf(path).chopped(3)));

    const Stay heir(room);
    CHECK(outline(heir.model.scene) == QString(endsInSnapshot ? "Kept Last" : "Kept"));
    CHECK(heir.problems.size() == 1);
}

TEST_CASE("a journal that is newer, or beyond repair, is kept and named") {
    const QString room = freshRoom();
    Stay(room).add(1, "Box");
    const QString path = journalsIn(room).front().journal();
    const auto [bytes, suffix] =
        GENERATE(std::pair("Diorama journal 3\nwho knows", ""), std::pair("rubble", ".damaged"));
    REQUIRE(replaceFile(path, bytes));

    Stay heir(room);
    CHECK(heir.add(2, "Box"));
    heir.writer->end(JournalEnding::Closed);
    CHECK(heir.problems.join(' ').contains(QDir::toNativeSeparators(path) + suffix));
    CHECK(bytesOf(path + suffix) == QByteArray(bytes));
}

TEST_CASE("a full disk loses nothing that was stored, and the journal catches up when there is room",
          "[posix]") {
    const QString room = freshRoom();
    Stay(room).add(1, "Before");
    {
        std::optional<FullDisk> full(std::in_place, 10);
        Stay stay(room);
        const Result<> written = stay.add(2, "Meanwhile");
        full.reset();
        REQUIRE(!written);
        CHECK(written.error().contains("too large"));
        CHECK(bytesOf(journalsIn(room).front().journal()).size() > 10);
        CHECK(stay.writer->write({}));
    }
    CHECK(outline(Stay(room).model.scene) == QString("Before Meanwhile"));
}

TEST_CASE("recovery is offered after a crash with unsaved work, and only then") {
    const QString room = freshRoom();
    std::optional<Stay> stay(std::in_place, room);
    stay->add(1, "Box");
    CHECK(!stored(room));

    bool isOffered = false;
    SECTION("unsaved") {
        isOffered = true;
    }
    SECTION("saved") {
        stay->writer->noteSaved("town.diorama", stay->model.scene.digest());
        stay->writer->write({});
    }
    SECTION("given up") {
        stay->writer->end(JournalEnding::Closed);
    }
    SECTION("declined") {
        stay.reset();
        declineRecovery(room);
    }
    stay.reset();
    CHECK(stored(room).value().needsRecovery == isOffered);
    CHECK(stored(room).value().address == "address of " + room);
}

TEST_CASE("a crashed window's work is not offered once another that had it all has closed") {
    const QString room = freshRoom();
    Stay survivor(room);
    {
        Stay crashing(room);
        crashing.add(1, "Box");
        survivor.writer->write({crashing.model, {}, false, {}});
    }
    survivor.writer->end(JournalEnding::Deleted);
    CHECK(!stored(room));
}

TEST_CASE("a waiting Edit that a new rule forbids outlasts a crash, and another window's closing") {
    const KeyPair ada = KeyPair::fromSeed("Ada");
    const KeyPair ben = KeyPair::fromSeed("Ben");
    const auto by = [](const KeyPair& keys, quint64 peer, quint64 number, Edit edit) {
        return Submission{.id = {PeerId{peer}, number},
                          .author = {PersonId{peer}, QString::number(peer)},
                          .edit = std::move(edit),
                          .signer = keys.publicKey()};
    };
    Model model;
    model.rules = RoomRules::founded(ada.publicKey(), {PersonId{1}, "1"}, "nonce");
    update(model, by(ada, 1, 1, Add{{share(box(1, "Plot"))}}));
    const Submission late = by(ben, 2, 1, Add{{share(box(2, "Late"))}});
    const Ruling demotion{.topic = Ruling::Topic::Role, .person = ben.publicKey(), .role = RoomRole::Watcher};

    const QString room = freshRoom();
    {
        JournalWriter crashing({room, {}, PeerId{2}}, {});
        crashing.write({model, {}, false, {late}});
        const Outcome ruled =
            update(model, by(ada, 1, 2, Rule{model.rules->id(), model.rules->signedBy(ada, {demotion})}));
        REQUIRE(ruled.changesRules);
        if (GENERATE(true, false)) {
            crashing.write({model, {ruled}, true, {}});
        }
    }
    REQUIRE(update(model, late).isForbidden);
    if (GENERATE(true, false)) {
        JournalWriter closing({room, {}, PeerId{3}}, {});
        closing.write({model, {}, false, {}});
        closing.end(JournalEnding::Closed);
    }

    const OrphanedJournals found = takeUpOrphans(room, late.author, false);
    const bool knowsRule = found.model.rules->roleOf(ben.publicKey()) == RoomRole::Watcher;
    REQUIRE(found.overruled.size() == (knowsRule ? 1 : 0));
    CHECK(outline(found.model.scene) == QString(knowsRule ? "Plot" : "Plot Late"));
    CHECK(outline((knowsRule ? found.overruled.first() : found.model).scene) == QString("Plot Late"));
}

TEST_CASE("old rooms are pruned only if they are empty, and any can be forgotten") {
    const QString empty = freshRoom();
    {
        Stay stay(empty);
        stay.add(1, "Box");
        stay.apply(Delete{{Key{1}}});
        stay.writer->end(JournalEnding::Closed);
    }
    const QString saved = freshRoom();
    const QString unsaved = freshRoom();
    Stay(unsaved).add(1, "Box");
    {
        Stay stay(saved);
        stay.add(1, "Box");
        stay.writer->noteSaved("town.diorama", stay.model.scene.digest());
        stay.writer->end(JournalEnding::Closed);
    }
    pruneStoredRooms(QDateTime::currentDateTime().addDays(storedRoomDays - 1));
    CHECK(stored(empty));
    pruneStoredRooms(QDateTime::currentDateTime().addDays(storedRoomDays + 1));
    CHECK(!stored(empty));
    CHECK(stored(saved));
    CHECK(stored(unsaved));

    CHECK(forgetRoom(unsaved));
    CHECK(QDir(JournalFiles::folderOf(unsaved).value()).isEmpty());
}

} // namespace diorama::test
