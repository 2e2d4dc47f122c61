// What the window says about conflicts. It depends on whether offline work or a file was set aside.
#pragma once

#include "core/edit/merge/Conflict.h"

namespace diorama {

struct ConflictWords {
    /// For the banner.
    QString summary;
    QString explanation;
    /// The buttons of one row, and what it says once either has been pressed.
    QString keep;
    QString use;
    QString kept;
    QString used;
    QString useAll;
};

/// For these conflicts as a whole. The words for a row need them to be all of one sort.
ConflictWords wordsFor(const QList<Conflict>& conflicts);

/// What goes under `Conflict::text`: who made the other change, and how much depends on the answer.
QString detailsOf(const Conflict& conflict, const Scene& scene);

} // namespace diorama
