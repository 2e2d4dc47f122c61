#include "ui/workspace/Notices.h"

namespace diorama {

void Notices::setHint(const QString& hint) {
    if (hint != m_hint) {
        m_hint = hint;
        emit hintChanged();
    }
}

bool Notices::confirm(const QString& question, const QString& yes) const {
    return !m_confirm || m_confirm(question, yes);
}

} // namespace diorama
