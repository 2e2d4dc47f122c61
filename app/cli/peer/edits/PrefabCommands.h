// A script's commands for prefabs and other resources.
#pragma once

#include "app/cli/peer/edits/EditReader.h"

namespace diorama {

Edit readMakePrefab(EditReader& reader, const Json& line);
Edit readUnpack(EditReader& reader, const Json& line);
Edit readMakeUnique(EditReader& reader, const Json& line);
Edit readReplaceWith(EditReader& reader, const Json& line);
Edit readLinkCopies(EditReader& reader, const Json& line);
Edit readRevertOverrides(EditReader& reader, const Json& line);
Edit readApplyOverrides(EditReader& reader, const Json& line);
Edit readRemoveUnused(EditReader& reader, const Json& line);

} // namespace diorama
