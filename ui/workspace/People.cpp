#include "ui/workspace/People.h"

namespace diorama {

void People::setWatching(bool isWatching) {
    if (std::exchange(m_isWatching, isWatching) != isWatching) {
        emit watchingChanged();
    }
}

bool People::allowsEditing() {
    if (m_isWatching) {
        emit editingRefused();
    }
    return !m_isWatching;
}

} // namespace diorama
