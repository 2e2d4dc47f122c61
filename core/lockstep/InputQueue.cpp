#include "core/lockstep/InputQueue.h"

namespace diorama {

Parcel InputQueue::takeParcel() {
    if (m_sent == m_parcels.size()) {
        m_parcels.push_back(cutParcel());
    }
    m_sentBytes += m_parcels[m_sent].bytes();
    return m_parcels[m_sent++];
}

Parcel InputQueue::cutParcel() {
    Parcel parcel;
    if (const qsizetype total = m_uncut.front().size(); total > maxParcelBytes) {
        parcel.part = {m_cutBytes, total, m_uncut.front().mid(m_cutBytes, maxParcelBytes)};
        m_cutBytes += maxParcelBytes;
        if (m_cutBytes >= total) {
            m_cutBytes = 0;
            m_uncut.pop_front();
        }
        return parcel;
    }
    for (qsizetype room = maxParcelBytes; !m_uncut.empty() && m_uncut.front().size() <= room;
         m_uncut.pop_front()) {
        room -= m_uncut.front().size();
        parcel.inputs.append(std::move(m_uncut.front()));
    }
    return parcel;
}

void InputQueue::pop() {
    // Nothing is under way if a false leader has put words in our mouth.
    if (m_sent > 0) {
        m_sentBytes -= m_parcels.front().bytes();
        m_parcels.pop_front();
        --m_sent;
    }
}

void InputQueue::rewind() {
    m_sent = 0;
    m_sentBytes = 0;
}

std::optional<SendingProgress> InputQueue::progress() const {
    if (m_cutBytes == 0) {
        return std::nullopt;
    }
    return SendingProgress{m_cutBytes, m_uncut.front().size()};
}

std::optional<qsizetype> InputQueue::withdrawPartlySent() {
    if (std::exchange(m_cutBytes, 0) == 0) {
        return std::nullopt;
    }
    m_uncut.pop_front();
    qsizetype ahead = 0;
    for (const Parcel& parcel : m_parcels) {
        ahead += parcel.inputs.size() + (parcel.part && parcel.part->isLast() ? 1 : 0);
    }
    m_parcels.push_back({{}, InputPiece()});
    return ahead;
}

QList<QByteArray> Assembler::inputsOf(PeerId author, const Parcel& parcel) {
    QList<QByteArray> inputs = parcel.inputs;
    if (const std::optional<InputPiece>& part = parcel.part) {
        QByteArray& bytes = m_begun[author];
        const bool follows = part->offset == bytes.size() && part->total > 0 && part->total <= maxInputBytes;
        bytes += part->bytes;
        if (follows && part->isLast()) {
            inputs.append(bytes);
        }
        if (!follows || part->isLast()) {
            m_begun.erase(author);
        }
    }
    return inputs;
}

} // namespace diorama
