// QSaveFile would give up at once if anything had the old file open.
#include "core/os/Successor.h"

#include "core/base/Ids.h"
#include "core/os/BusyFiles.h"
#include "core/os/FileNames.h"
#include "core/os/windows/Win32.h"

#include <QFileInfo>

namespace diorama {

Successor::Successor(QString path) : m_path(std::move(path)) {}

Successor::~Successor() {
    if (m_file) {
        m_file->close();
        std::ignore = removeFile(m_file->fileName());
    }
}

Result<> Successor::open() {
    const QFileInfo old(m_path);
    // Such a name would make a hidden stream of another file, or a file that Explorer cannot delete.
    if (nameForWindows(old.fileName()) != old.fileName()) {
        return failure(errorText(ERROR_INVALID_NAME));
    }
    if (old.isDir() || (old.exists() && !old.isWritable())) {
        return failure(errorText(ERROR_ACCESS_DENIED));
    }
    auto file = std::make_unique<QFile>(old.path() + "/.saving-" + hexOf(randomBits()));
    if (!file->open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        return failure(file->errorString());
    }
    m_file = std::move(file);
    return {};
}

// The C library has only 2,048 descriptors.
void Successor::finishWriting() {
    m_file->close();
}

Result<> Successor::commit() {
    return moveFile(m_file->fileName(), m_path).map([this] { m_file.reset(); });
}

} // namespace diorama
