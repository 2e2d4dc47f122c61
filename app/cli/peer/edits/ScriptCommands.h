// The table of what a script's `edit` may name. To add a command, write its function in ScriptCommands.cpp,
// list it there, and describe it in docs/scripting.md.
#pragma once

#include "app/cli/peer/edits/EditReader.h"

namespace diorama {

/// Works out the line's Edit, or fails with the reason for its rejection.
using ScriptCommand = Edit (*)(EditReader& reader, const Json& line);

/// Null if there is none.
ScriptCommand scriptCommandNamed(std::string_view name);

} // namespace diorama
