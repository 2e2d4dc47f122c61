// The files of one export: the one that was asked for, and the side files that it names.
//
// Nobody was asked about the side files, so one replaces a file only if an earlier export of the same name
// wrote it, and otherwise takes a free name. The proof is a receipt near the start of the main file: a digest
// of both files' names and the side file's bytes. So a copy or a namesake of an export owns nothing, and a
// side file that someone has edited since is theirs.
#pragma once

#include "core/os/Files.h"

#include <QDir>

namespace diorama {

class ExportFiles {
public:
    struct SideFile {
        QString name;
        /// For the main file to hold, within its first `receiptReach` bytes.
        QByteArray receipt;
    };

    static constexpr qint64 receiptReach = 4096;

    /// `sources` are the files that the export was made from, which it never replaces.
    ExportFiles(const QString& path, QStringList sources);

    const QString& path() const { return m_path; }
    /// `town` for `town.obj`, or for a link to it.
    QString stem() const { return m_file.completeBaseName(); }

    /// Its name is `STEM.SUFFIX`, or else `STEM-2.SUFFIX` and so on.
    SideFile addSideFile(const QString& stem, const QString& suffix, const QByteArray& bytes);
    /// For a file that is named after its bytes. It replaces nothing, and shares an equal file.
    QString addPicture(const QString& stem, const QString& suffix, const QByteArray& bytes);
    /// For a file that another program takes over from then on.
    void addIfAbsent(const QString& name, const QByteArray& bytes);

    /// Writes all the files, or none. It refuses what an import would find too large.
    Result<> write(QByteArrayView mainBytes);

private:
    QByteArray receiptFor(const QString& name, QByteArrayView bytes) const;
    /// The first name that is free, or whose file's bytes pass the test.
    QString chooseName(const QString& stem, const QString& suffix,
                       const std::function<bool(const QString&, const QByteArray&)>& mayTake) const;

    QString m_path;
    QFileInfo m_file;
    QStringList m_sources;
    QByteArray m_earlierStart;
    QMap<QString, QByteArray> m_sideFiles;
};

} // namespace diorama
