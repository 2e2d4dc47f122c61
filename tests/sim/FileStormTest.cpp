// Storms in which files of any age seed the room, and people return in any order. A file may be newer than
// those who meet it, and may have been edited by hand, so no history explains it.
//
// Everyone changes only their own nodes, and every change of a node is a new version. So the oracle is a
// ledger: those who are together must have the newest version that any of them or of their files has had, or
// else an open conflict about that node. Once all have met, only a file that was edited by hand excuses an
// old version, with one exception. A merge never settles a conflict between two values, so the older one may
// still be in the scene if an open conflict about that value holds exactly the newest as its other side.
//
// A file holds no conflicts. One that is saved while a conflict is open makes the kept version look chosen.
// That excuses it until all have met, and the conflict is in the room again.
#include "tests/sim/Room.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <set>

namespace diorama::test {
namespace {

class FileStorm {
public:
    explicit FileStorm(quint32 seed) : m_room({}, ~seed), m_dice(seed) {}

    QStringList run() {
        for (const QString& person : std::as_const(m_people)) {
            enter(person);
            add(person);
        }
        leave();
        for (int day = 0; day < 6 && m_faults.isEmpty(); ++day) {
            for (int guests = m_files.isEmpty() ? 0 : m_dice.below(3); guests > 0; --guests) {
                bringFile();
            }
            for (const QString& person : shuffled(m_people).first(1 + m_dice.below(2))) {
                enter(person);
                work(person);
            }
            leave();
        }
        for (const QString& person : m_faults.isEmpty() ? shuffled(m_people) : QStringList()) {
            enter(person);
        }
        m_mayDoubt = m_hasHandEdit;
        m_seemingChoices.clear();
        audit();
        checkCheckpoints();
        for (const auto& instance : m_room.all()) {
            m_faults += instance->faults;
            if (!instance->keptApart.isEmpty() || !instance->drifts.isEmpty()) {
                m_faults << "work was kept apart, or a member drifted";
            }
        }
        return m_faults;
    }

    QStringList diary;

private:
    /// For each node its X, which only ever grows.
    using Versions = std::map<Key, int>;
    static constexpr int deleted = std::numeric_limits<int>::max();

    struct SavedFile {
        Scene scene;
        Versions versions;
        /// Those of them that had an open conflict.
        Versions disputed;
    };

    QStringList shuffled(const QStringList& people) {
        QStringList order;
        for (const QString& person : people) {
            order.insert(m_dice.below(order.size() + 1), person);
        }
        return order;
    }

    void enter(const QString& person) {
        diary << person + " enters";
        if (m_present.contains(person)) {
            return;
        }
        m_room.enter({person});
        meet(person);
    }

    void meet(const QString& newcomer) {
        m_present << newcomer;
        for (const auto& [key, version] : m_stored[newcomer]) {
            m_versions[key] = std::max(m_versions[key], version);
        }
        audit();
    }

    /// The guest adds a node before meeting anyone, since a file that has not been edited yields to a room.
    void bringFile() {
        const int number = m_dice.below(m_files.size());
        SavedFile file = m_files[number];
        const QString guest = QStringLiteral("guest%1").arg(m_people.size());
        diary << QStringLiteral("%1 opens file %2").arg(guest).arg(number);
        if (m_dice.oneIn(4)) {
            const quint64 key = ++m_lastNumber;
            file.scene.put(share(box(key, QStringLiteral("n%1").arg(key))));
            file.versions[Key{key}] = 0;
            m_hasHandEdit = true;
            diary << QStringLiteral("  with %1 added by hand").arg(key);
        }
        m_people << guest;
        m_seemingChoices.insert(file.disputed.begin(), file.disputed.end());
        m_stored[guest] = file.versions;
        Instance& instance = m_room.enter(
            {.name = guest, .seed = Model::startingFrom(file.scene), .isLinked = m_present.isEmpty()});
        if (!m_present.isEmpty()) {
            m_room.passUntil([&] { return instance.sceneOrigin.has_value(); });
            m_stored[guest][submitAdd(guest)] = 0;
            m_room.passUntil([&] { return instance.waitingCount() == 0; });
            m_room.network.setLinked(instance.plug(), true);
        }
        meet(guest);
        work(guest);
    }

    void leave() {
        diary << "all leave";
        for (const QString& person : std::exchange(m_present, {})) {
            m_stored[person] = m_versions;
            m_room[person].leave();
            m_room.passUntil([&] { return !m_room[person].isAlive(); });
        }
        m_versions.clear();
    }

    Key submitAdd(const QString& person) {
        const quint64 key = ++m_lastNumber;
        diary << QStringLiteral("  %1 adds %2").arg(person).arg(key);
        m_room[person].submit(Add{{share(box(key, QStringLiteral("n%1").arg(key)))}});
        m_owned[person].append(Key{key});
        return Key{key};
    }

    void add(const QString& person) {
        m_versions[submitAdd(person)] = 0;
        audit();
    }

    Place move(Key key) {
        m_versions[key] = int(++m_lastNumber);
        diary << QStringLiteral("  %1 moves to %2").arg(quint64(key)).arg(m_lastNumber);
        return {{{key, glm::vec3(m_lastNumber, 0, 0)}}};
    }

    void work(const QString& person) {
        Instance& author = m_room[person];
        for (int left = m_dice.below(4); left > 0 && m_faults.isEmpty(); --left) {
            QList<Key>& own = m_owned[person];
            const int roll = m_dice.below(8);
            if (own.isEmpty() || roll < 3) {
                add(person);
            } else if (roll < 5) {
                author.submit(move(own[m_dice.below(own.size())]));
            } else if (roll < 7 && own.size() > 1) {
                // With a move, since a scene that is just like an earlier one cannot be told from it.
                const Key key = own.takeAt(1 + m_dice.below(own.size() - 1));
                m_versions[key] = deleted;
                diary << QStringLiteral("  %1 is deleted").arg(quint64(key));
                author.submit(Batch{{Delete{{key}}, move(own.front())}});
            } else if (const StepId step = author.model().history.current();
                       !step.isNull() && !m_named.contains(step)) {
                m_named.append(step);
                author.submit(Checkpoint{step, "Here"});
            }
            audit();
            if (m_dice.oneIn(3)) {
                diary << QStringLiteral("  file %1 is saved").arg(m_files.size());
                m_files.append(fileOf(author.model()));
            }
        }
    }

    SavedFile fileOf(const Model& model) const {
        SavedFile file{model.scene, versionsShownIn(model.scene), {}};
        for (const OpenConflict& open : model.conflicts) {
            file.disputed[open.conflict.node().key] = file.versions.at(open.conflict.node().key);
        }
        return file;
    }

    /// A file holds no conflicts, so it lacks the versions that they have set aside.
    Versions versionsShownIn(const Scene& scene) const {
        Versions shown;
        for (const auto& [key, version] : m_versions) {
            shown[key] = scene.contains(key) ? int(scene.find(key)->transform.position.x) : deleted;
        }
        return shown;
    }

    bool isNewestSetAside(const Model& model, Key key) const {
        return std::ranges::any_of(model.conflicts, [&](const OpenConflict& open) {
            const Conflict& conflict = open.conflict;
            return conflict.node().key == key && conflict.field == Field::Position &&
                   int(conflict.mine->transform.position.x) == m_versions.at(key);
        });
    }

    void audit() {
        if (!m_faults.isEmpty()) {
            return;
        }
        if (!m_room.settle()) {
            m_faults << "they never agreed: " + m_room.disagreement();
            return;
        }
        const Model& model = m_room[m_present.front()].model();
        for (const auto& [key, version] : versionsShownIn(model.scene)) {
            const bool isListed = std::ranges::any_of(model.conflicts, [key = key](const OpenConflict& open) {
                return open.conflict.node().key == key;
            });
            const bool isExcused = (m_mayDoubt ? isListed : isNewestSetAside(model, key)) ||
                                   m_seemingChoices.contains({key, version});
            // A node that is alive is never left out, even with a conflict.
            if (version != m_versions[key] && (!isExcused || version == deleted)) {
                m_faults << QStringLiteral("%1 is at %2, not %3")
                                .arg(quint64(key))
                                .arg(version)
                                .arg(m_versions[key]);
            }
        }
        for (const OpenConflict& open : model.conflicts) {
            if (const QString line = "    open: " + open.conflict.text(); !diary.contains(line)) {
                diary << line;
            }
        }
    }

    void checkCheckpoints() {
        for (StepId step : m_faults.isEmpty() ? m_named : QList<StepId>()) {
            const History::Entry* entry = m_room[m_present.front()].model().history.find(step);
            if (!entry || entry->checkpoint.isEmpty()) {
                m_faults << "a checkpoint was lost";
            }
        }
    }

    Room m_room;
    /// Apart from the network's, so that a seed tells the same story when the protocol changes.
    Timeline m_dice;
    QStringList m_people{"ada", "ben", "cy"};
    QStringList m_present;
    /// Of those who are present, and of each who is away.
    Versions m_versions;
    std::map<QString, Versions> m_stored;
    std::map<QString, QList<Key>> m_owned;
    QList<SavedFile> m_files;
    std::set<std::pair<Key, int>> m_seemingChoices;
    QList<StepId> m_named;
    quint64 m_lastNumber = 0;
    bool m_hasHandEdit = false;
    bool m_mayDoubt = true;
    QStringList m_faults;
};

} // namespace

TEST_CASE("whatever files seed the room, the newest work holds or the doubt is listed", "[storm][oracle]") {
    const QStringList range = qEnvironmentVariable("DIORAMA_SEEDS", "1-300").split('-');
    for (quint32 seed = range.front().toUInt(); seed <= range.back().toUInt(); ++seed) {
        FileStorm storm(seed);
        const QStringList faults = storm.run();
        INFO((range.size() == 1 ? storm.diary.join('\n').toStdString() : ""));
        INFO("replay it with: ./dev simulate " << seed);
        CHECK(faults.join(", ") == QString());
    }
}

} // namespace diorama::test
