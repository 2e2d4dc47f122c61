// One seeded run in which people part, work, and meet again in any order. One thing happens at a time, so the
// oracle can judge what comes of each.
#pragma once

#include "tests/sim/Room.h"
#include "tests/sim/oracle/Oracle.h"

#include <list>

namespace diorama::test {

class HistoryStorm {
public:
    explicit HistoryStorm(quint32 seed);

    /// What went wrong first; empty if nothing did.
    QStringList run();

    /// What happened, for whoever has to find the cause.
    QStringList diary;

private:
    /// People who are together, or one who is away and has only a journal.
    struct Party {
        QStringList people;
        Side side;
        /// The side of the network that they are on; zero while away.
        int network = 0;
        /// They began with an old file, and have met nobody who has its history.
        bool hasOnlyFile = false;
    };

    struct SavedFile {
        Scene scene;
        Side side;
    };

    // What a party does by itself, in HistoryStormEdits.cpp.
    void edit(Party& party);
    QList<Oracle::Deed> submitEdits(const QStringList& authors);
    Intent randomIntent(const SceneSketch& scene, Key favourite);
    void travel(Party& party);
    void name(Party& party);
    void restore(Party& party);
    void settleConflict(Party& party);
    /// Returns once all of the party have applied it.
    EditId apply(Party& party, Instance& author, const Edit& edit);
    void await(const Party& party, EditId edit);
    StepId anyStep(const Party& party);

    void act();
    void goAway(Party& party);
    void returnLooking(Party& party);
    void split(Party& party);
    void cutInFlight(Party& party);
    void meet(QList<Party*> parties);
    void saveFile(const Party& party);
    void openOldFile();
    void bringOtherProject(Party& party);

    Instance& enter(Instance::Setup setup, int network);
    void end(Instance& instance, bool crashes);
    Party& separate(Party& party, const QStringList& people, int network);
    void rest(const Party& party);
    /// Checks that they have just what they had.
    void confirm(Party& party);
    void note(const QString& event, const Party& party);
    Instance& anyOf(const Party& party) { return m_room[party.people[m_dice.below(party.people.size())]]; }
    const Model& modelOf(const Party& party) { return m_room[party.people.front()].model(); }

    Room m_room;
    /// Apart from the network's, so that a seed tells much the same story when the protocol changes.
    Timeline m_dice;
    const bool m_isCapped;
    const HistoryCap m_cap;
    Oracle m_oracle;
    std::list<Party> m_parties;
    QList<SavedFile> m_files;
    int m_lastNetwork = 1;
    /// Every key, value and title is new, so each can be traced to the Edit that wrote it.
    quint64 m_lastNumber = 10;
    int m_newcomers = 0;
};

} // namespace diorama::test
