#include "core/nearby/admission/RequestQuota.h"

namespace diorama {

bool RequestQuota::take(const QHostAddress& address, Moment now) {
    m_fullAtByAddress.removeIf([now](QHash<QHostAddress, Moment>::iterator entry) { return *entry <= now; });
    const Moment all = std::max(m_fullAt, now) + forAll.gap;
    const Moment own = m_fullAtByAddress.value(address, now) + forOneAddress.gap;
    if (all > now + forAll.burst * forAll.gap || own > now + forOneAddress.burst * forOneAddress.gap) {
        return false;
    }
    m_fullAt = all;
    m_fullAtByAddress.insert(address, own);
    return true;
}

void RequestQuota::useUp(const QHostAddress& address, Moment now) {
    m_fullAtByAddress.insert(address, now + forOneAddress.burst * forOneAddress.gap);
}

} // namespace diorama
