// A folder of models on a machine of its own, and the real processes that index it.
#pragma once

#include "core/library/election/Claim.h"
#include "tests/support/EventProgram.h"
#include "tests/support/SampleModels.h"

#include <list>

namespace diorama::test {

class Collection {
public:
    Collection() { QDir().mkpath(path()); }

    QString path(const QString& name = {}) const { return models.path("Kit/" + name); }
    /// A model of one triangle, unless other bytes are given.
    void write(const QString& name, const QByteArray& bytes = sailGlb()) const {
        models.write("Kit/" + name, bytes);
    }
    /// `sail 1.glb`, and so on.
    void writeSails(int count, float height = 1) const;

    /// `library index --stay`; it has not said anything yet.
    EventProgram& start();
    /// The same, and checks its first role.
    EventProgram& startAs(const QString& role);
    /// Runs `library index` to its end, and returns its last `done`.
    QJsonObject index() const;

    /// The lines of `library find`.
    QList<QJsonObject> find(const QString& words = {}) const;
    QStringList namesOf(const QString& words = {}) const;

    QString library() const { return machine.path("diorama/library"); }
    Generation generation() const { return Generation::latestIn(library()); }

    Folder models;
    Machine machine;

private:
    std::list<EventProgram> m_programs;
};

/// Waits until it says that the index is complete with this many models.
QJsonObject doneWith(EventProgram& program, int models);

} // namespace diorama::test
