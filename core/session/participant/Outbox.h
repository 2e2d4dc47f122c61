// One's own Edits, from being submitted until lockstep delivers them. Large ones are encoded in the
// background, and all are handed on in order.
#pragma once

#include "core/edit/Edit.h"
#include "core/session/participant/Background.h"

#include <deque>

namespace diorama {

class Outbox {
public:
    explicit Outbox(Background background) : m_background(std::move(background)) {}

    void push(Submission submission, bool isQuick);
    bool isEmpty() const { return m_entries.empty(); }

    /// The next input that lockstep has not been given, if it is ready.
    std::optional<QByteArray> handOn();
    /// Removes one of those that were handed on, counted from the oldest.
    std::optional<Submission> take(qsizetype index);
    QList<Submission> takeAll();

private:
    struct Entry {
        Submission submission;
        /// Empty until it is encoded.
        QByteArray input;
    };

    const Background m_background;
    std::deque<Entry> m_entries;
    qsizetype m_handedOn = 0;
};

} // namespace diorama
