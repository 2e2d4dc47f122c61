// One's own inputs from submitting to applying, and the assembly of those that travel in parts.
#pragma once

#include "core/lockstep/Messages.h"

#include <deque>

namespace diorama {

struct SendingProgress {
    qsizetype sent = 0;
    qsizetype total = 0;
};

class InputQueue {
public:
    void push(QByteArray input) { m_inputs.push_back(std::move(input)); }
    bool isEmpty() const { return m_inputs.empty(); }
    bool hasUnsent() const { return m_sent < m_inputs.size(); }

    /// As much of the unsent as fits in a turn.
    Parcel takeParcel();
    /// The oldest has been applied.
    void pop();
    /// What was sent and not applied must be sent again.
    void rewind();

    /// Of the input that is being sent in parts.
    std::optional<SendingProgress> progress() const;
    /// Drops that input, and returns how many are ahead of it.
    std::optional<qsizetype> withdrawPartlySent();

private:
    std::deque<QByteArray> m_inputs;
    size_t m_sent = 0;
    qsizetype m_sentOfNext = 0;
};

class Assembler {
public:
    /// Its whole inputs, and the one that its part completes.
    QList<QByteArray> inputsOf(const Parcel& parcel);
    /// Whether it ends an input whose start has not come this way.
    bool lacksStartOf(const Parcel& parcel) const;

private:
    /// A part that does not follow the one before is dropped.
    std::optional<QByteArray> add(const Part& part);

    QByteArray m_bytes;
};

} // namespace diorama
