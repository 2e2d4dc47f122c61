#include "core/nearby/mdns/ReadingBudget.h"

namespace diorama {

bool ReadingBudget::take(const QHostAddress& sender, qsizetype bytes, MdnsTime now) {
    if (now >= m_renewAt) {
        m_renewAt = now + std::chrono::seconds(1);
        m_spent = 0;
        m_spentBySender.clear();
    }
    const qsizetype cost = std::max(bytes, leastBytes);
    if (m_spent + cost > bytesInAll || m_spentBySender.value(sender) + cost > bytesPerSender) {
        return false;
    }
    m_spent += cost;
    m_spentBySender[sender] += cost;
    return true;
}

} // namespace diorama
