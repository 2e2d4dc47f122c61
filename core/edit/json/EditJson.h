// Edits as JSON, as they travel between members. Each kind of Edit reads and writes its own members.
#pragma once

#include "core/edit/Edit.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {

QByteArray toJson(const Submission& submission);
Result<Submission> submissionFromJson(QByteArrayView json);

Edit readEdit(const Json& object);
/// Writes its name and its members into the object that is open.
void writeEdit(JsonWriter& out, const Edit& edit);

} // namespace diorama
