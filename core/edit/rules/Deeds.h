// What people have done to a Model, in the order of its lineage. The history alone cannot say, because an
// undo makes no step.
#pragma once

#include "core/edit/Model.h"

namespace diorama {

/// One step being made, undone or redone.
struct Deed {
    enum class Type { Made, Undone, Redone };

    Type type = Type::Made;
    std::shared_ptr<const Step> step;
    /// The name of whoever did it.
    QString doer;
    /// The Edit that did it, or that made a look at an old step final.
    EditId cause;
    Patch patch;
    /// The step whose scene it led to.
    StepId reached;
    bool isUnwanted = false;
};

/// Those of the revisions from the first one for which `isFirst` holds. Merges are left out, since the deeds
/// that they brought are there themselves, and so is what has been pruned.
QList<Deed> deedsFrom(const Model& model, const std::function<bool(const Revision&)>& isFirst);

} // namespace diorama
