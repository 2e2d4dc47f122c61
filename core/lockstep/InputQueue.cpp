#include "core/lockstep/InputQueue.h"

namespace diorama {

Parcel InputQueue::takeParcel() {
    Parcel parcel;
    if (hasUnsent() && m_inputs[m_sent].size() > maxParcelBytes) {
        const QByteArray& input = m_inputs[m_sent];
        parcel.part = {m_sentOfNext, input.size(), input.mid(m_sentOfNext, maxParcelBytes)};
        m_sentOfNext += maxParcelBytes;
        if (m_sentOfNext >= input.size()) {
            m_sentOfNext = 0;
            ++m_sent;
        }
        return parcel;
    }
    for (qsizetype room = maxParcelBytes; hasUnsent() && m_inputs[m_sent].size() <= room; ++m_sent) {
        room -= m_inputs[m_sent].size();
        parcel.inputs.append(m_inputs[m_sent]);
    }
    return parcel;
}

void InputQueue::pop() {
    // Nothing is under way if a false stop or roster has put words in our mouth.
    if (m_sent > 0) {
        m_inputs.pop_front();
        --m_sent;
    }
}

void InputQueue::rewind() {
    m_sent = 0;
    m_sentOfNext = 0;
}

std::optional<SendingProgress> InputQueue::progress() const {
    if (m_sentOfNext == 0) {
        return std::nullopt;
    }
    return SendingProgress{m_sentOfNext, m_inputs[m_sent].size()};
}

std::optional<qsizetype> InputQueue::withdrawPartlySent() {
    if (std::exchange(m_sentOfNext, 0) == 0) {
        return std::nullopt;
    }
    m_inputs.erase(m_inputs.begin() + qsizetype(m_sent));
    return qsizetype(m_sent);
}

QList<QByteArray> Assembler::inputsOf(const Parcel& parcel) {
    QList<QByteArray> inputs = parcel.inputs;
    if (const auto whole = parcel.part ? add(*parcel.part) : std::nullopt) {
        inputs.append(*whole);
    }
    return inputs;
}

bool Assembler::lacksStartOf(const Parcel& parcel) const {
    const std::optional<Part>& part = parcel.part;
    return part && part->offset != 0 && part->offset != m_bytes.size() &&
           part->offset + part->bytes.size() >= part->total;
}

std::optional<QByteArray> Assembler::add(const Part& part) {
    if (part.offset == 0) {
        m_bytes.clear();
    }
    if (part.offset != m_bytes.size() || part.total > maxInputBytes) {
        return std::nullopt;
    }
    m_bytes += part.bytes;
    return m_bytes.size() < part.total ? std::nullopt : std::optional(std::exchange(m_bytes, {}));
}

} // namespace diorama
