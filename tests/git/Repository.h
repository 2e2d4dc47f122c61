// A real git repository with `town.diorama` in it, set up as docs/git.md says.
#pragma once

#include "core/scene/Scene.h"
#include "tests/support/Programs.h"

namespace diorama::test {

struct Ran {
    int code;
    /// Standard output, and then standard error.
    QString said;
};

Ran runIn(const Machine& machine, const QString& program, const QStringList& arguments);

class Repository {
public:
    Repository();

    Ran shell(const QString& command) const;
    void commit(const Scene& scene) const;
    /// Commits `base` on main, `theirs` on the branch `other`, and `ours` on main.
    void branch(const Scene& base, const Scene& ours, const Scene& theirs) const;
    Ran merge() const { return shell("git merge other"); }

    QString path() const { return m_machine.path("work/town.diorama"); }
    Scene scene() const;

private:
    Machine m_machine;
};

} // namespace diorama::test
