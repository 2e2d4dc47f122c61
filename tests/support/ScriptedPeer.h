// A real `diorama-cli peer`. A test that waits for an event which never comes fails, and shows the last ones.
#pragma once

#include "tests/support/Programs.h"

#include <QJsonArray>
#include <QJsonObject>

namespace diorama::test {

class ScriptedPeer : public Program {
public:
    ScriptedPeer(const Machine& machine, const QString& room, const QStringList& flags = {});
    ~ScriptedPeer() override;

    /// Does not wait.
    void send(const QByteArray& line);
    /// Sends a line, which must be a JSON object with no `id`, and returns its `applied` or `rejected`.
    QJsonObject edit(const QByteArray& line);
    /// Adds a box, and returns its key.
    qint64 add(const QString& name);
    QJsonObject ask(const QString& question, QJsonObject details = {});

    /// The first event of this name that has not been taken yet.
    QJsonObject take(const QString& name);
    /// All of this name so far, taken or not.
    QList<QJsonObject> events(const QString& name) const;

    /// Of the nodes, sorted.
    QStringList names();
    /// Empty if there is none.
    QJsonObject node(qint64 key);

private:
    QJsonObject takeFirst(const QString& what, const std::function<bool(const QJsonObject&)>& matches);

    QList<QJsonObject> m_events;
    QList<QJsonObject> m_untaken;
    int m_lastId = 0;
};

/// Waits until the peers, and no others, are in one room and hold one scene.
bool meet(const QList<ScriptedPeer*>& peers);

} // namespace diorama::test
