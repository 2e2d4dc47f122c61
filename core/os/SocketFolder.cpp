#include "core/os/SocketFolder.h"

#include <QFile>

#include <fcntl.h>
#include <sys/un.h>

namespace diorama {

SocketFolder::SocketFolder(QString path)
    : m_path(std::move(path)),
      m_folder(::open(QFile::encodeName(m_path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}

QString SocketFolder::addressOf(const QString& fileName) const {
    constexpr qsizetype maxAddressBytes = sizeof(sockaddr_un::sun_path) - 2;
    const QString path = m_path + u'/' + fileName;
    return QFile::encodeName(path).size() <= maxAddressBytes
               ? path
               : QString("/proc/self/fd/%1/%2").arg(m_folder.number()).arg(fileName);
}

} // namespace diorama
