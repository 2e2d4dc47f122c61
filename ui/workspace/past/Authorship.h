// Who has changed each node, on the way from one step to the present one.
#pragma once

#include "core/edit/history/History.h"

#include <QHash>

namespace diorama {

class Authorship {
public:
    /// A `base` that has been pruned counts as the start. While the history only grows, this costs what is
    /// new.
    void follow(const History& history, StepId base);

    /// The latest first. Whoever undid a step counts, with the id of that name's latest step if it has one.
    QList<Person> of(Key key) const { return m_authors.value(key); }

private:
    void note(const Patch& patch, const Person& author);
    void noteUndone(const History& history, StepId base);

    QHash<Key, QList<Person>> m_authors;
    std::optional<StepId> m_base;
    StepId m_reached;
};

} // namespace diorama
