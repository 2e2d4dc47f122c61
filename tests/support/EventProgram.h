// A real `diorama-cli` that prints events. A test that waits for one which never comes fails, and shows the
// last ones.
#pragma once

#include "tests/support/Programs.h"

#include <QJsonArray>
#include <QJsonObject>

namespace diorama::test {

QByteArray lineOf(const QJsonObject& object);

class EventProgram : public Program {
public:
    EventProgram(const Machine& machine, const QStringList& arguments);
    ~EventProgram() override;

    /// The first event of this name that has not been taken yet.
    QJsonObject take(const QString& name);
    QJsonObject takeFirst(const QString& what, const std::function<bool(const QJsonObject&)>& matches);
    /// All of this name so far, taken or not.
    QList<QJsonObject> events(const QString& name) const;

private:
    QList<QJsonObject> m_events;
    QList<QJsonObject> m_untaken;
};

} // namespace diorama::test
