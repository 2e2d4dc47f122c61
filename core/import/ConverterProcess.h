// Runs a command of `diorama-cli` as a child process, and gathers the events that it prints.
#pragma once

#include "core/import/Conversion.h"

class QTemporaryDir;

namespace diorama {

struct ConverterReport {
    /// Each names the file.
    QStringList notices;
    QStringList missingTextures;
    QString formatInZip;
    /// From the command `materials`.
    QList<NodeRef> materials;
    QStringList materialNotices;
};

/// `fileName` is the one that the user knows. Its temporary files go into `scratch`, so that none is left
/// behind if it is ended. Its assets go into this machine's store.
Result<ConverterReport> runConverter(const QString& command, const QStringList& arguments,
                                     const QString& fileName, const QTemporaryDir& scratch,
                                     const ConversionWatch& watch);

} // namespace diorama
