#include "tests/support/ScriptedPeer.h"

#include "tests/support/Catch.h"

#include <QJsonDocument>

namespace diorama::test {
namespace {

QByteArray lineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

ScriptedPeer::ScriptedPeer(const Machine& machine, const QString& room, const QStringList& flags)
    : Program("diorama-cli", QStringList{"peer", room} + flags, &machine) {
    connect(this, &QProcess::readyReadStandardOutput, this, [this] {
        while (canReadLine()) {
            const QByteArray line = readLine();
            const QJsonObject event = QJsonDocument::fromJson(line).object();
            if (!event.contains("event")) {
                FAIL_CHECK("a peer printed something that is no event: " << line.toStdString());
            }
            m_events.append(event);
            m_untaken.append(event);
        }
    });
}

ScriptedPeer::~ScriptedPeer() {
    crash();
    if (errors().contains("Sanitizer")) {
        FAIL_CHECK(errors().toStdString());
    }
}

void ScriptedPeer::send(const QByteArray& line) {
    write(line + '\n');
    waitForBytesWritten(0);
}

QJsonObject ScriptedPeer::edit(const QByteArray& line) {
    const QString id = "line " + QString::number(++m_lastId);
    send("{\"id\": \"" + id.toUtf8() + "\", " + line.sliced(1));
    return takeFirst("the answer to " + line.left(200),
                     [&](const QJsonObject& event) { return event["id"] == id; });
}

qint64 ScriptedPeer::add(const QString& name) {
    const QJsonObject answer = edit(lineOf({{"edit", "add"}, {"kind", "box"}, {"name", name}}));
    CAPTURE(lineOf(answer));
    REQUIRE(answer["event"].toString() == "applied");
    return answer["keys"][0].toInteger();
}

QJsonObject ScriptedPeer::ask(const QString& question, QJsonObject details) {
    details.insert("ask", question);
    send(lineOf(details));
    return take(question);
}

QJsonObject ScriptedPeer::take(const QString& name) {
    return takeFirst(name, [&](const QJsonObject& event) { return event["event"] == name; });
}

QList<QJsonObject> ScriptedPeer::events(const QString& name) const {
    QList<QJsonObject> named = m_events;
    named.removeIf([&](const QJsonObject& event) { return event["event"] != name; });
    return named;
}

QStringList ScriptedPeer::names() {
    QStringList names;
    for (const QJsonValue node : ask("scene").value("nodes").toArray()) {
        names.append(node["name"].toString());
    }
    names.sort();
    return names;
}

QJsonObject ScriptedPeer::node(qint64 key) {
    for (const QJsonValue node : ask("scene").value("nodes").toArray()) {
        if (node["key"] == key) {
            return node.toObject();
        }
    }
    return {};
}

QJsonObject ScriptedPeer::takeFirst(const QString& what,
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

bool meet(const QList<ScriptedPeer*>& peers) {
    QByteArray statuses;
    const bool haveMet = eventually([&] {
        statuses.clear();
        QJsonValue digest;
        bool agree = true;
        for (ScriptedPeer* peer : peers) {
            const QJsonObject status = peer->ask("status");
            statuses += lineOf(status) + '\n';
            digest = digest.isNull() ? status["digest"] : digest;
            agree = agree && status["digest"] == digest && status["members"].toInteger() == peers.size();
        }
        return agree;
    });
    if (!haveMet) {
        UNSCOPED_INFO(statuses.toStdString());
    }
    return haveMet;
}

} // namespace diorama::test
