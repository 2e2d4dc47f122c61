#include "core/os/Successor.h"

#include <QSaveFile>

namespace diorama {

Successor::Successor(QString path) : m_path(std::move(path)), m_file(std::make_unique<QSaveFile>(m_path)) {}

Successor::~Successor() = default;

Result<> Successor::open() {
    // Unbuffered, because Qt 6.4 commits a file whose last flush has failed.
    return m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered) ? Result<>()
                                                                      : failure(m_file->errorString());
}

// It may have no name yet, so it has to stay open.
void Successor::finishWriting() {}

Result<> Successor::commit() {
    return static_cast<QSaveFile&>(*m_file).commit() ? Result<>() : failure(m_file->errorString());
}

} // namespace diorama
