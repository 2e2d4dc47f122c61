// How much multicast DNS is read each second. A flood then costs the window little, and one loud sender does
// not drown out the rest.
#pragma once

#include "core/nearby/mdns/Network.h"

#include <QHash>

namespace diorama {

class ReadingBudget {
public:
    static constexpr qsizetype bytesInAll = qsizetype{512} * 1024;
    static constexpr qsizetype bytesPerSender = qsizetype{64} * 1024;
    /// What a smaller datagram counts as.
    static constexpr qsizetype leastBytes = 256;

    /// Returns whether the datagram is to be read.
    bool take(const QHostAddress& sender, qsizetype bytes, MdnsTime now);

private:
    MdnsTime m_renewAt{};
    qsizetype m_spent = 0;
    QHash<QHostAddress, qsizetype> m_spentBySender;
};

} // namespace diorama
