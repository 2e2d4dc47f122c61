// Works out the answer to a script's `problems` question. From the second on, that costs what has changed.
#pragma once

#include "core/problems/ProblemFinder.h"

namespace diorama {

class ProblemsAnswer {
public:
    /// No asset may be on its way.
    const ProblemList& of(const Scene& stored);

private:
    /// The script's own keeps definitions in the shown scene.
    Evaluator m_evaluator;
    ProblemFinder m_finder{Blobs::ofThisMachine()};
};

} // namespace diorama
