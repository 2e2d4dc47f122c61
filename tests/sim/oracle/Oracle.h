// A separate account of what people did, and of what must survive. It is told each Edit and each meeting, and
// is then given the Model that those people are shown. It reads that as the panels do, and uses none of the
// product's merging, stamps or lineage.
#pragma once

#include "core/edit/Model.h"
#include "tests/sim/oracle/Side.h"

namespace diorama::test {

class Oracle {
public:
    struct Deed {
        EditId id;
        QString author;
        Intent intent;
    };

    /// `stepCap` is zero if no history will be pruned.
    explicit Oracle(qsizetype stepCap) : m_stepCap(stepCap) {}

    Side begin(const Scene& scene);
    /// Of someone who has nothing but a file that the side saved.
    static Side withFileOf(const Side& saver);

    /// One Edit, or two that crossed.
    void edit(Side& side, QList<Deed> deeds, const Model& model);
    /// An Edit that brings back older values, which are taken as shown: Revert, Reapply or Resolve.
    void restore(Side& side, EditId id, const QString& author, const Model& model);
    void settle(Side& side, const Conflict& conflict, bool usesMine, const Model& model);
    /// An undo, redo or jump.
    void travel(Side& side, StepId target, bool isJump, const Model& model);
    void name(Side& side, StepId step, const QString& title, const Model& model);
    /// With one side, nothing may have changed: it has come back from its journal, say.
    /// `returners` are those of the sides that have come to people who were in the room already.
    Side meet(const QList<const Side*>& sides, const Model& model, const QList<const Side*>& returners = {});

    /// Whether the step was in flight, and two sides got different scenes from it. Only one of them is kept.
    bool hasTwoScenes(StepId step) const;

    QStringList faults;

private:
    struct Version {
        QString author;
        QString label;
        SceneSketch scene;
    };

    struct Naming {
        StepId step;
        QString title;
    };

    size_t actOf(EditId id);
    void advance(Side& side, size_t act, const SceneSketch& work, Way way);
    void recordStep(Side& side, const Deed& deed, const SceneSketch& scene, const Model& model);
    void joinWriters(Side& joined, const QList<const Side*>& sides, size_t act) const;

    void audit(Side& side, const Model& model, bool isOneHistory);
    void auditPruning(const Side& side, const History& history, bool isOneHistory);
    void auditSteps(const Model& model, bool mayMerge);
    void auditCheckpoints(const Side& side, const History& history);
    void expect(bool isSo, const QString& fault);

    const qsizetype m_stepCap;
    Chronicle m_chronicle;
    size_t m_actCount = 0;
    std::map<EditId, size_t> m_acts;
    /// A step has two if it was in flight, and two sides applied it after different Edits.
    std::map<StepId, QList<Version>> m_steps;
    std::vector<Naming> m_namings;
    /// On any side.
    std::set<StepId> m_pruned;
};

} // namespace diorama::test
