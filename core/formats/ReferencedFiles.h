// Finds the files that a model names: its buffers, materials and textures.
#pragma once

#include "core/base/Result.h"

#include <QMap>

namespace diorama {

/// UTF-8, or else Latin-1, as older programs wrote names.
QString textFromFile(QByteArrayView bytes);

/// Equal for names that differ only in letter case, or in how their accents are encoded.
QString foldedName(const QString& name);

/// The paths that a reference may mean, with forward slashes: with `%20` decoded, and as written. A URL is
/// refused.
Result<QStringList> spellingsOf(const QString& reference);

/// Fails for the few lines of text that Git LFS leaves in place of a file that it has not fetched.
Result<> checkNotLfsPointer(const QString& path);

/// The error of `findCompanion` for a file that is nowhere.
QString fileIsMissing();

/// The canonical path of a plain file. It allows for any of `spellingsOf`, another letter case or form of
/// accents, and a path that was right only on the author's machine. If there is a `packFolder`, whatever is
/// outside it counts as missing.
Result<QString> findCompanion(const QString& modelPath, const QString& reference,
                              const QString& packFolder = {});

/// While it is this thread's newest, notes the files that `findCompanion` finds, and where it would have
/// liked to find those that are missing. So one can tell later whether the model would now be read
/// differently.
class ReferencedFileLog {
public:
    static constexpr qsizetype maxNoted = 1000;

    ReferencedFileLog();
    ~ReferencedFileLog();
    Q_DISABLE_COPY_MOVE(ReferencedFileLog)

    static void note(const QString& path);
    /// As `fingerprintOf` gave them before the files were read.
    const QMap<QString, quint64>& fingerprints() const { return m_fingerprints; }

private:
    ReferencedFileLog* m_earlier;
    QMap<QString, quint64> m_fingerprints;
};

} // namespace diorama
