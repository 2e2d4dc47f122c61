#include "core/library/index/IndexReader.h"

#include "core/base/SearchText.h"
#include "core/library/election/Claim.h"
#include "core/library/index/Database.h"

namespace diorama {

QList<LibraryEntryId> IndexReader::find(const QString& typed) const {
    QString conditions = "1";
    QString inName = "1";
    QVariantList words;
    for (const QString& word : searchFormOf(typed).split(u' ', Qt::SkipEmptyParts).mid(0, maxSearchWords)) {
        conditions += " AND instr(words, ?)";
        inName += " AND instr(words, ?) < instr(words, char(10))";
        words.append(word);
    }
    QSqlQuery rows = m_database.run("SELECT id, " + inName + " FROM models WHERE " + conditions +
                                        " ORDER BY sortName, words",
                                    words + words);
    QList<LibraryEntryId> byName;
    QList<LibraryEntryId> byFolder;
    while (m_database.next(rows)) {
        (rows.value(1).toBool() ? byName : byFolder).append(rows.value(0).toLongLong());
    }
    return byName + byFolder;
}

QList<LibraryEntryId> IndexReader::sampleOf(const QString& folder, int most) const {
    // Ids are hashes, so the lowest are a fair sample.
    QSqlQuery rows = m_database.run(
        "SELECT id FROM (SELECT id, sortName FROM models WHERE instr(path, ?) = 1 AND triangles > 0 AND "
        "NOT isAway ORDER BY id LIMIT ?) ORDER BY sortName",
        {folder.endsWith(u'/') ? folder : QString(folder + u'/'), most});
    QList<LibraryEntryId> ids;
    while (m_database.next(rows)) {
        ids.append(rows.value(0).toLongLong());
    }
    return ids;
}

std::optional<LibraryEntry> IndexReader::entry(LibraryEntryId id) const {
    QSqlQuery row =
        m_database.run("SELECT path, folder, bytes, isAway, triangles, width, height, depth, png, "
                       "error, words FROM models LEFT JOIN thumbnails USING (id) WHERE id = ?",
                       {id});
    if (!m_database.next(row)) {
        return std::nullopt;
    }
    return LibraryEntry{row.value(0).toString(),
                        row.value(1).toString(),
                        row.value(2).toLongLong(),
                        row.value(3).toBool(),
                        {row.value(4).toLongLong(),
                         {row.value(5).toDouble(), row.value(6).toDouble(), row.value(7).toDouble()},
                         row.value(8).toByteArray(),
                         row.value(9).toString(),
                         {},
                         row.value(10).toString().section(u'\n', 0, 0).section(u'/', 1).toLower()}};
}

std::optional<IndexFault> readIndex(const QString& library,
                                    const std::function<void(const IndexReader&)>& read) {
    for (auto generation = Generation::readableIn(library); generation;) {
        try {
            const Database database(generation->indexFile(), Database::Access::Read);
            database.run("BEGIN");
            if (database.version() != 0) {
                read(IndexReader(database));
            }
            break;
        } catch (const IndexFault& fault) {
            // A new keeper may have cleared this generation away just now.
            if (std::exchange(generation, Generation::readableIn(library)) == generation) {
                return fault;
            }
        }
    }
    return std::nullopt;
}

} // namespace diorama
