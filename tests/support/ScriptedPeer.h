// A real `diorama-cli peer`.
#pragma once

#include "tests/support/EventProgram.h"

namespace diorama::test {

class ScriptedPeer : public EventProgram {
public:
    ScriptedPeer(const Machine& machine, const QString& room, const QStringList& flags = {});

    /// Does not wait.
    void send(const QByteArray& line);
    /// Sends a line, which must be a JSON object with no `id`, and returns its `applied` or `rejected`.
    QJsonObject edit(const QByteArray& line);
    /// Adds a box, and returns its key.
    qint64 add(const QString& name);
    QJsonObject ask(const QString& question, QJsonObject details = {});

    /// Of the nodes, sorted.
    QStringList names();
    /// Empty if there is none.
    QJsonObject node(qint64 key);

private:
    int m_lastId = 0;
};

/// Waits until the peers, and no others, are in one room and hold one scene.
bool meet(const QList<ScriptedPeer*>& peers);

} // namespace diorama::test
