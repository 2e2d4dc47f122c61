// A script's commands for paths, scattering and settling. Terrains and strokes need none: they are added as
// any node is.
#pragma once

#include "app/cli/peer/edits/EditReader.h"

namespace diorama {

Edit readInsertPoint(EditReader& reader, const Json& line);
Edit readRepeat(EditReader& reader, const Json& line);
Edit readScatter(EditReader& reader, const Json& line);
Edit readUnscatter(EditReader& reader, const Json& line);
Edit readSettle(EditReader& reader, const Json& line);

} // namespace diorama
