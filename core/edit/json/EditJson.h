// Edits as JSON, as they travel between members.
#pragma once

#include "core/edit/Edit.h"
#include "core/scene/NodeJson.h"

namespace diorama {

QByteArray toJson(const Submission& submission);
Result<Submission> submissionFromJson(QByteArrayView json);

/// The parts that scripts spell in the same way.
Place readPlace(const Json& object, Rotations rotations);
Set readSet(const Json& object, Rotations rotations);
StepId readStep(const Json& json);
void writeStep(JsonWriter& out, StepId step);

} // namespace diorama
