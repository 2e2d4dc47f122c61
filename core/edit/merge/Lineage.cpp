#include "core/edit/merge/Lineage.h"

#include <QtEndian>

#include <array>

namespace diorama {

Revision Revision::identified() const {
    const std::array parts{quint64_le(quint64(parent)), quint64_le(quint64(otherParent)),
                           quint64_le(quint64(edit.peer)), quint64_le(edit.number),
                           quint64_le(quint64(scene))};
    Revision revision = *this;
    revision.id = RevisionId{
        quint64(digestOf(QByteArrayView(reinterpret_cast<const char*>(parts.data()), sizeof parts)))};
    return revision;
}

void Lineage::append(const Revision& revision) {
    m_revisions.insert(++m_lastSerial, revision);
    m_tip = revision.id;
}

void Lineage::keepNewest(qsizetype count) {
    while (m_revisions.size() > count) {
        const quint64 oldest = m_revisions.begin().key();
        m_revisions.remove(oldest);
    }
}

} // namespace diorama
