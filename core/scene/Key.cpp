#include "core/scene/Key.h"

#include "core/base/Ids.h"

namespace diorama {

KeySource::KeySource() {
    // The margins leave small keys to scripts, and room to count below the environment's.
    constexpr quint64 margin = quint64{1} << 40;
    m_next = margin + randomBits() % (static_cast<quint64>(environmentKey) - 2 * margin);
}

} // namespace diorama
