#include "core/library/index/Entry.h"

#include "core/base/Ids.h"

namespace diorama {

ModelId modelIdOf(const QString& path) {
    return ModelId(quint64(digestOf(path.toUtf8())) >> 1);
}

} // namespace diorama
