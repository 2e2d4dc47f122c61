#include "tests/support/EventProgram.h"

#include "tests/support/Catch.h"

#include <QJsonDocument>

namespace diorama::test {

QByteArray lineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

EventProgram::EventProgram(const Machine& machine, const QStringList& arguments)
    : Program("diorama-cli", arguments, &machine) {
    connect(this, &QProcess::readyReadStandardOutput, this, [this] {
        while (canReadLine()) {
            const QByteArray line = readLine();
            const QJsonObject event = QJsonDocument::fromJson(line).object();
            if (!event.contains("event")) {
                FAIL_CHECK("it printed something that is no event: " << line.toStdString());
            }
            m_events.append(event);
            m_untaken.append(event);
        }
    });
}

EventProgram::~EventProgram() {
    crash();
    if (errors().contains("Sanitizer")) {
        FAIL_CHECK(errors().toStdString());
    }
}

QJsonObject EventProgram::take(const QString& name) {
    return takeFirst(name, [&](const QJsonObject& event) { return event["event"] == name; });
}

QJsonObject EventProgram::takeFirst(const QString& what,
                                    const std::function<bool(const QJsonObject&)>& matches) {
    qsizetype index = 0;
    eventually([&] {
        while (index < m_untaken.size() && !matches(m_untaken.at(index))) {
            ++index;
        }
        return index < m_untaken.size() || state() == NotRunning;
    });
    if (index == m_untaken.size()) {
        QByteArray latest;
        for (const QJsonObject& event : m_events.mid(m_events.size() - 8)) {
            latest += lineOf(event).left(300) + '\n';
        }
        FAIL(arguments().join(' ').toStdString() << " never printed " << what.toStdString() << ", after:\n"
                                                 << (latest + errors()).toStdString());
    }
    return m_untaken.takeAt(index);
}

QList<QJsonObject> EventProgram::events(const QString& name) const {
    QList<QJsonObject> named = m_events;
    named.removeIf([&](const QJsonObject& event) { return event["event"] != name; });
    return named;
}

} // namespace diorama::test
