#include "core/library/index/Entry.h"

#include "core/base/Ids.h"
#include "core/import/FileFormats.h"

namespace diorama {

LibraryEntryId entryIdOf(const QString& path) {
    return LibraryEntryId(quint64(digestOf(path.toUtf8())) >> 1);
}

QString LibraryEntry::format() const {
    return findings.formatInZip.isEmpty() ? suffixOf(path) : findings.formatInZip;
}

bool LibraryEntry::statesItsSpace() const {
    return diorama::statesItsSpace(u'.' + format());
}

} // namespace diorama
