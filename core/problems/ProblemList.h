// A scene's problems, in an order that follows from the scene alone. It is a value that is cheap to copy, and
// holds the scene that it is about, so it can be read while a later one is being checked.
#pragma once

#include "core/problems/Problem.h"

namespace diorama {

class ProblemList {
public:
    Scene stored;
    /// With no prefab opened.
    Scene shown;

    qsizetype size() const { return m_problems.size(); }
    const Problem& at(qsizetype row) const { return **m_problems.at(row); }
    /// Null if there is none.
    const Problem* find(const Problem::Id& id) const;
    /// How many problems come before that one, whether or not it is there.
    qsizetype rowOf(const Problem::Id& id) const { return m_problems.rankOf(id); }
    qsizetype firstRowOf(Problem::Cause cause) const { return rowOf({cause, noKey, {}}); }
    qsizetype countOf(Problem::Cause cause) const;

    /// The stored node to show someone who wants to mend it.
    const Node& objectOf(const Problem& problem) const;
    /// A plain sentence or two, with users' names in it.
    QString textOf(const Problem& problem) const;

    /// Adds or replaces.
    void put(const Problem& problem);
    void remove(const Problem::Id& id) { m_problems.remove(id); }

private:
    SharedMap<Problem::Id, std::shared_ptr<const Problem>> m_problems;
};

} // namespace diorama
