#include "core/session/presence/Board.h"

namespace diorama {

bool Board::put(const BoardEntry& entry) {
    if (contains(entry.key) && !(m_entries[entry.key] < entry)) {
        return false;
    }
    m_entries.insert(entry.key, entry);
    if (m_entries.size() > maxBoardEntries) {
        m_entries.erase(std::min_element(m_entries.cbegin(), m_entries.cend()));
    }
    return contains(entry.key);
}

bool Board::adopt(const BoardEntry& entry) {
    if (m_entries.value(entry.key).version == 0) {
        m_entries.remove(entry.key);
    }
    return put(entry);
}

BoardValues Board::values() const {
    BoardValues values;
    for (const BoardEntry& entry : m_entries) {
        if (entry.value != "null") {
            values.insert(entry.key, entry.value);
        }
    }
    return values;
}

} // namespace diorama
