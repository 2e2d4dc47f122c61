// The library as one instance sees it.
#pragma once

#include "core/library/Status.h"

namespace diorama {

struct LibraryView {
    LibraryRoleState standing;
    LibraryStatus status;
    /// The files that have been parsed on this instance's behalf, in all its times as the keeper.
    qint64 parsed = 0;
    /// Of this instance's requests.
    qint64 answered = 0;
    /// Why this instance could not keep the library. Empty again once someone does.
    QString problem;

    bool operator==(const LibraryView&) const = default;
};

} // namespace diorama
