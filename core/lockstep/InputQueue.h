// One's own inputs from submitting to applying, and the assembly of those that travel in parts.
#pragma once

#include "core/lockstep/Messages.h"

#include <deque>
#include <map>

namespace diorama {

struct SendingProgress {
    qsizetype sent = 0;
    qsizetype total = 0;
};

/// Inputs are cut into parcels, and a parcel is kept until its turn has come. Every leader gets the same
/// parcels in the same order, from the first that has had no turn, so none is lost, doubled or overtaken.
class InputQueue {
public:
    void push(QByteArray input) { m_uncut.push_back(std::move(input)); }
    bool isEmpty() const { return m_uncut.empty() && m_parcels.empty(); }
    bool hasUnsent() const { return !m_uncut.empty() || m_sent < m_parcels.size(); }
    /// Sent, and still without a turn.
    qsizetype bytesOnTheirWay() const { return m_sentBytes; }

    /// Only if it `hasUnsent`.
    Parcel takeParcel();
    /// The oldest parcel has had its turn.
    void pop();
    /// What was sent and has had no turn must be sent again.
    void rewind();

    /// Of the input that is being sent in parts.
    std::optional<SendingProgress> progress() const;
    /// Drops that input, and returns how many are ahead of it.
    std::optional<qsizetype> withdrawPartlySent();

private:
    Parcel cutParcel();

    std::deque<QByteArray> m_uncut;
    /// How much of the first of those is in parcels already.
    qsizetype m_cutBytes = 0;
    std::deque<Parcel> m_parcels;
    size_t m_sent = 0;
    qsizetype m_sentBytes = 0;
};

class Assembler {
public:
    /// The parcel's whole inputs, and the one that its part completes. A part that does not follow its
    /// author's last is dropped.
    QList<QByteArray> inputsOf(PeerId author, const Parcel& parcel);
    void forget(PeerId author) { m_begun.erase(author); }

    bool isIdle() const { return m_begun.empty(); }
    bool awaitsMoreFrom(PeerId author) const { return m_begun.contains(author); }

private:
    std::map<PeerId, QByteArray> m_begun;
};

} // namespace diorama
