#include "core/library/index/Entry.h"

#include "core/base/Ids.h"

namespace diorama {

LibraryEntryId entryIdOf(const QString& path) {
    return LibraryEntryId(quint64(digestOf(path.toUtf8())) >> 1);
}

} // namespace diorama
