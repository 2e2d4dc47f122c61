// Searches the index as it stands. Any instance may, keeper or not: it has no method that writes, and its
// connection could not.
#pragma once

#include "core/library/Status.h"
#include "core/library/index/Entry.h"

#include <functional>
#include <optional>

namespace diorama {

inline constexpr qsizetype maxSearchWords = 32;

class Database;

/// Valid during `readIndex`, and sees one state of the index throughout.
class IndexReader {
public:
    explicit IndexReader(const Database& database) : m_database(database) {}

    /// The models that have every word in their file name or folder: by name, and first those that have them
    /// all in the name. No words find all.
    QList<LibraryEntryId> find(const QString& typed) const;
    /// Up to that many of the sound models in a folder and below it, picked from all over it, by name.
    QList<LibraryEntryId> sampleOf(const QString& folder, int most) const;
    /// With no referenced files.
    std::optional<LibraryEntry> entry(LibraryEntryId id) const;

private:
    const Database& m_database;
};

/// Does not call `read` if nothing has been indexed yet.
std::optional<IndexFault> readIndex(const QString& library,
                                    const std::function<void(const IndexReader&)>& read);

} // namespace diorama
