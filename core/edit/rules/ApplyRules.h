// The part of `update` that applies the Edits of edits/Owning.h. Each changes the Model only if it succeeds,
// and the caller has checked that its author may make it.
#pragma once

#include "core/edit/Update.h"

namespace diorama {

Result<> applyOwning(Model& model, const Submission& submission, const Rule& rule,
                     TransformTable& transforms);
Result<> applyOwning(Model& model, const Submission& submission, const JoinRules& join,
                     TransformTable& transforms);
Result<> applyOwning(Model& model, const Submission& submission, const RevertAll& revert,
                     TransformTable& transforms);

} // namespace diorama
