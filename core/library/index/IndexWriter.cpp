#include "core/library/index/IndexWriter.h"

#include "core/base/Bytes.h"
#include "core/base/SearchText.h"
#include "core/base/Text.h"

#include <QFile>

namespace diorama {
namespace {

constexpr std::array indexSchema{
    R"(CREATE TABLE models (
        id INTEGER PRIMARY KEY, path TEXT NOT NULL, folder TEXT, sortName TEXT, words TEXT, bytes INTEGER,
        triangles INTEGER, width REAL, height REAL, depth REAL, error TEXT, isAway INTEGER, stamp INTEGER,
        companions BLOB))",
    // It holds all that a search reads, in the order of the results.
    "CREATE INDEX search ON models (sortName, words)",
    "CREATE TABLE thumbnails (id INTEGER PRIMARY KEY, png BLOB)",
    "CREATE TABLE volumes (path TEXT PRIMARY KEY, kind INTEGER, device INTEGER, inode INTEGER)",
};

/// A connection that can write tidies the file up as it closes, so a newer one is only ever read.
QString unlessNewer(const QString& path) {
    if (QFile::exists(path)) {
        Database(path, Database::Access::Read).version();
    }
    return path;
}

/// The file's name on one line, and its folder on the next. A zip's name is followed by a slash and the
/// format in it, so that it is found with the loose files of that format. `IndexReader::entry` reads that
/// back.
QString wordsOf(const LibraryEntry& entry) {
    const QString& format = entry.findings.formatInZip;
    const QString name = searchFormOf(entry.path.section(u'/', -1)).remove(u'/');
    return name + (format.isEmpty() ? QString() : u'/' + format.toUpper()) + u'\n' +
           searchFormOf(entry.folder);
}

QByteArray companionsAsBytes(const QMap<QString, quint64>& referencedFiles) {
    ByteWriter out;
    for (const auto& [path, fingerprint] : referencedFiles.asKeyValueRange()) {
        out.text(path);
        out.fixed(fingerprint);
    }
    return out.view().toByteArray();
}

QMap<QString, quint64> companionsFrom(const QByteArray& bytes) {
    QMap<QString, quint64> referencedFiles;
    readBytes(bytes, [&](ByteReader& in) {
        while (!in.atEnd()) {
            const QString path = in.text();
            referencedFiles.insert(path, in.fixed<quint64>());
        }
    });
    return referencedFiles;
}

} // namespace

IndexWriter::IndexWriter(const Claim& claim)
    : m_claim(claim), m_database(unlessNewer(claim.generation().indexFile()), Database::Access::Write) {
    if (m_database.value("PRAGMA integrity_check(1)").toString() != "ok") {
        throw IndexFault{IndexFault::Kind::Damaged, Text::tr("The library's index is damaged.")};
    }
    // Readers then never wait for the writer. A power cut may lose the last few models, and no more.
    m_database.run("PRAGMA journal_mode = WAL");
    m_database.run("PRAGMA synchronous = NORMAL");
    if (m_database.version() != indexVersion) {
        commit([this] {
            for (const char* statement : indexSchema) {
                m_database.run(statement);
            }
            m_database.run(QString("PRAGMA user_version = %1").arg(indexVersion));
        });
    }
    // This fails if something that only readers use has been taken out.
    m_database.run(
        "SELECT sortName, words, bytes, triangles, width, height, depth, png FROM models, thumbnails "
        "LIMIT 0");
}

QHash<QString, KnownFile> IndexWriter::models() const {
    QHash<QString, KnownFile> models;
    QSqlQuery rows = m_database.run("SELECT path, folder, stamp, companions, isAway, error FROM models");
    while (m_database.next(rows)) {
        models.insert(rows.value(0).toString(),
                      {rows.value(1).toString(), quint64(rows.value(2).toLongLong()),
                       companionsFrom(rows.value(3).toByteArray()), rows.value(4).toBool(),
                       !rows.value(5).toString().isEmpty()});
    }
    return models;
}

Volumes IndexWriter::volumes() const {
    Volumes volumes;
    QSqlQuery rows = m_database.run("SELECT path, kind, device, inode FROM volumes");
    while (m_database.next(rows)) {
        volumes.insert(rows.value(0).toString(),
                       {Volume::Kind(rows.value(1).toInt()), quint64(rows.value(2).toLongLong()),
                        quint64(rows.value(3).toLongLong())});
    }
    return volumes;
}

void IndexWriter::commit(const std::function<void()>& changes) {
    m_database.run("BEGIN IMMEDIATE");
    // If this throws, the writer is given up, and closing it rolls back.
    changes();
    m_claim.confirm();
    m_database.run("COMMIT");
}

void IndexWriter::put(const LibraryEntry& entry, quint64 fingerprint) {
    const LibraryEntryId id = entryIdOf(entry.path);
    const auto& [triangles, size, thumbnail, error, referencedFiles, formatInZip] = entry.findings;
    m_database.run("REPLACE INTO models VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {id, entry.path, entry.folder, sortFormOf(entry.name()), wordsOf(entry), entry.bytes,
                    triangles, size[0], size[1], size[2], error, entry.isAway, qint64(fingerprint),
                    companionsAsBytes(referencedFiles)});
    m_database.run("REPLACE INTO thumbnails VALUES (?, ?)", {id, thumbnail});
}

void IndexWriter::refile(const QString& path, const QString& folder, bool isAway) {
    m_database.run("UPDATE models SET folder = ?, words = substr(words, 1, instr(words, char(10))) || ?, "
                   "isAway = ? WHERE id = ?",
                   {folder, searchFormOf(folder), isAway, entryIdOf(path)});
}

void IndexWriter::remove(const QString& path) {
    m_database.run("DELETE FROM models WHERE id = ?", {entryIdOf(path)});
    m_database.run("DELETE FROM thumbnails WHERE id = ?", {entryIdOf(path)});
}

void IndexWriter::setVolumes(const Volumes& volumes) {
    m_database.run("DELETE FROM volumes");
    for (const auto& [path, volume] : volumes.asKeyValueRange()) {
        m_database.run("INSERT INTO volumes VALUES (?, ?, ?, ?)",
                       {path, int(volume.kind), qint64(volume.device), qint64(volume.inode)});
    }
}

} // namespace diorama
