// The Model in the binary layout of snapshots and journals.
#pragma once

#include "core/base/Bytes.h"
#include "core/edit/Model.h"

namespace diorama {

/// The whole Model, history and stamps included, compressed.
QByteArray toSnapshot(const Model& model);
Result<Model> fromSnapshot(QByteArrayView snapshot);

void writeEditId(ByteWriter& out, EditId id);
EditId readEditId(ByteReader& in);

/// All of a step but its patch.
void writeStepHeading(ByteWriter& out, const Step& step);
Step readStepHeading(ByteReader& in);

} // namespace diorama
