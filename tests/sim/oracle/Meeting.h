// Judges the scene and the new conflicts that came of sides meeting.
//
// It merges nothing. For each value that the sides hold it asks how strong their claim to it is, and then
// whether the result honours the claims. Where two sides parted at one moment, and nothing has been pruned,
// the claims follow from that moment's scene. Otherwise they follow from who had seen which act.
#pragma once

#include "tests/sim/oracle/Side.h"

namespace diorama::test {

class Meeting {
public:
    Meeting(const Chronicle& chronicle, QList<const Side*> sides, bool mayBePruned);

    /// The side that has all that the others have, if there is one.
    const Side* foremost() const;

    /// `open` are all the conflicts that are open afterwards, and `fresh` those that no side had.
    QStringList judge(const SceneSketch& result, const QList<Conflict>& open, const QList<Conflict>& fresh);

private:
    enum class Claim {
        /// It is an old value, which another side has seen and overwritten.
        None,
        /// It may win, lose or be a conflict. It was brought back by an undo, say, and the other side may
        /// have
        /// gone further back.
        Weak,
        /// It must be in the scene or in an open conflict.
        Firm,
    };

    Claim claimOf(const Side& side, Cell cell) const;
    Claim claimAgainst(const Side& side, const Side& rival, Cell cell) const;
    bool mayBeOvertaken(const Side& side, const Side& rival, Cell cell) const;
    bool isRestored(const Side& side, Cell cell) const;
    /// Since it parted from the rival.
    bool hasGone(Way way, const Side& side, const Side& rival) const;
    bool haveAllTravelled() const;

    void judgeCell(Cell cell);
    bool hasOnlyReparented(const Side& side, Cell cell) const;
    bool isSetAside(Cell cell, const QString& value) const;
    bool isWorkedOut(Key key) const;
    std::optional<Thing> movedAndReparented(Key key) const;
    void judgeSubtrees();
    bool isJustified(const Conflict& conflict) const;

    const Chronicle& m_chronicle;
    const QList<const Side*> m_sides;
    /// Null unless they parted at one moment, which is still known.
    const SceneSketch* m_parting = nullptr;
    SceneSketch m_result;
    QList<Conflict> m_open;
    QList<Conflict> m_fresh;
    QStringList m_faults;
};

} // namespace diorama::test
