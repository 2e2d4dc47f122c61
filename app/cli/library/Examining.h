// The keeper's child process: see core/library/indexing/Examiner.h.
#pragma once

namespace diorama {

/// Parses and draws the files that standard input names, until it ends. Returns the exit code.
int examineModels();

} // namespace diorama
