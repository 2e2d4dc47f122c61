#include "ui/workspace/past/Authorship.h"

#include "ui/workspace/Steps.h"

namespace diorama {

void Authorship::follow(const History& history, StepId base) {
    base = history.contains(base) ? base : StepId();
    const StepId current = history.current();
    const bool goesOn = m_base == base && history.contains(m_reached) &&
                        stepsTakenBack(history, m_reached, current).isEmpty();
    if (!goesOn) {
        m_authors.clear();
        noteUndone(history, base);
    }
    const QList<const Step*> steps = stepsTakenBack(history, current, goesOn ? m_reached : base);
    std::for_each(steps.rbegin(), steps.rend(),
                  [this](const Step* step) { note(step->patch, step->author); });
    m_base = base;
    m_reached = current;
}

void Authorship::note(const Patch& patch, const Person& author) {
    for (const Change& change : patch) {
        QList<Person>& authors = m_authors[change.key()];
        if (authors.isEmpty() || authors.constFirst() != author) {
            authors.removeOne(author);
            authors.prepend(author);
        }
    }
}

void Authorship::noteUndone(const History& history, StepId base) {
    // The way leads through a merge's first parent, so it also finds what one side undid and the other kept.
    QList<const History::Entry*> undone = history.route(base, history.current()).undone;
    undone.removeIf([](const History::Entry* entry) { return !entry->undoneBy; });
    if (undone.isEmpty()) {
        return;
    }
    QHash<QString, Person> byName;
    for (const History::Entry& entry : history.entries()) {
        byName.insert(entry.step->author.name, entry.step->author);
    }
    for (const History::Entry* entry : std::as_const(undone)) {
        note(entry->step->patch, byName.value(*entry->undoneBy, Person{{}, *entry->undoneBy}));
    }
}

} // namespace diorama
