// Takes part in the library as a visible instance, and prints what happens.
#pragma once

#include "core/library/Status.h"

namespace diorama {

/// Adds or removes the folder, and unless it stays returns the exit code once the index is complete.
int indexLibrary(LibraryRequest::Kind change, const QString& folder, bool stays);

} // namespace diorama
