// The script's commands for types. A script calls fields and choices by their names, and a part by its key.
#pragma once

#include "app/cli/peer/edits/EditReader.h"

namespace diorama {

/// A node that a line adds, as it is to be stored. Fails for a type that is not there, or a value that does
/// not fit.
Node checkedTypedNode(EditReader& reader, const Json& line, Node node);
/// The same for a line that sets a field. Most come out as they went in.
Edit checkedTypedSet(EditReader& reader, const Json& line, const Set& set);

Edit readRenameField(EditReader& reader, const Json& line);
Edit readRenameChoice(EditReader& reader, const Json& line);
Edit readDeleteType(EditReader& reader, const Json& line);

} // namespace diorama
