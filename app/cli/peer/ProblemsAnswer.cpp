#include "app/cli/peer/ProblemsAnswer.h"

#include "core/formats/land/HeightDecoder.h"

namespace diorama {

const ProblemList& ProblemsAnswer::of(const Scene& stored) {
    m_evaluator.readHeightsFrom(
        heightsFromBlobs([](const AssetName& name) { return Blobs::ofThisMachine().read(name); }));
    m_evaluator.follow(stored);
    return m_finder.followSettled(CheckedScene(m_evaluator));
}

} // namespace diorama
