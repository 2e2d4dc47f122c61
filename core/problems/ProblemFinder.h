// Keeps the one list of problems up to date, for the panel, for scripts and for `diorama-cli check`. It may
// run on any one thread.
#pragma once

#include "core/evaluate/Evaluator.h"
#include "core/problems/Doubles.h"
#include "core/problems/ShownChecks.h"
#include "core/problems/StoredChecks.h"

namespace diorama {

/// What the checks read of an evaluation. It is the same whichever prefab is opened.
struct CheckedScene {
    /// The Evaluator must leave definitions out.
    explicit CheckedScene(Evaluator evaluator);

    Scene stored;
    Scene shown;
    Nesting nesting;
};

class ProblemFinder {
public:
    /// An asset is missing if this folder lacks it.
    explicit ProblemFinder(Blobs blobs) : m_assets(std::move(blobs)) {}

    /// Where the scene began as a copy of the last one, the cost follows what has changed.
    const ProblemList& follow(const CheckedScene& scene);
    /// The same, for when no asset is on its way.
    const ProblemList& followSettled(const CheckedScene& scene);

    AssetChecks& assets() { return m_assets; }

private:
    void followResources(const Scene& before, const Nesting& nesting);

    ProblemList m_list;
    AssetChecks m_assets;
    StoredChecks m_storedChecks;
    ShownChecks m_shownChecks;
    Doubles m_doubles;
    QList<ResourceProblem> m_nestingProblems;
};

} // namespace diorama
