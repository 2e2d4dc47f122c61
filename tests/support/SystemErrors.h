#pragma once

#include <QFile>

namespace diorama::test {

/// This system's words for a file in a folder that does not exist.
inline QString noSuchFolder() {
    QFile file("/no such folder/file");
    return file.open(QIODevice::ReadOnly) ? "it exists" : file.errorString();
}

} // namespace diorama::test
