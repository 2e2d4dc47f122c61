// What the Library panel says of the models, the indexing and this window's part in it. All is plain text.
#pragma once

#include "core/library/election/View.h"
#include "core/library/index/Entry.h"

#include <QCoreApplication>

namespace diorama {

struct LibraryWords {
    static QString describe(const LibraryEntry& entry);
    /// Empty if it can be put in a scene.
    static QString obstacle(const LibraryEntry& entry);
    static QString progress(const LibraryView& view, bool isComplete);
    static QString role(LibraryRoleState standing);

    Q_DECLARE_TR_FUNCTIONS(diorama::LibraryWords)
};

} // namespace diorama
