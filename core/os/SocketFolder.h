// Names local sockets in a folder of any depth, although a socket's address holds only about 100 bytes.
#pragma once

#include "core/os/Descriptor.h"

#include <QString>

namespace diorama {

class SocketFolder {
public:
    explicit SocketFolder(QString path);

    /// For listening or connecting, in this process and while this object lives.
    QString addressOf(const QString& fileName) const;

private:
    QString m_path;
    Descriptor m_folder;
};

} // namespace diorama
