// A new file beside an old one, which takes its place in one step, or else is removed. Errors are the
// system's reasons.
#pragma once

#include "core/base/Result.h"

#include <QFileDevice>

#include <memory>

namespace diorama {

class Successor {
public:
    /// `path` is the old file's, which need not exist, and is no link.
    explicit Successor(QString path);
    ~Successor();
    Q_DISABLE_COPY_MOVE(Successor)

    Result<> open();
    /// Unbuffered, and for use between `open` and `finishWriting`.
    QFileDevice& file() { return *m_file; }
    void finishWriting();
    Result<> commit();

private:
    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

} // namespace diorama
