// Finds the files that a model names: its buffers, materials and textures.
#pragma once

#include "core/base/Result.h"

#include <QMap>

namespace diorama {

/// UTF-8, or else Latin-1, as older programs wrote names.
QString textFromFile(QByteArrayView bytes);

/// The canonical path of a plain file. It allows for `%20`, backslashes, another letter case or form of
/// accents, and a path that was right only on the author's machine. A URL is refused.
Result<QString> findCompanion(const QString& modelPath, const QString& reference);

/// While it lives, notes the files that this thread's `findCompanion` finds, and where it would have liked to
/// find those that are missing. So one can tell later whether the model would now be read differently.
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
    QMap<QString, quint64> m_fingerprints;
};

} // namespace diorama
