#include "tests/support/ScriptedPeer.h"

#include "tests/support/Catch.h"

namespace diorama::test {

ScriptedPeer::ScriptedPeer(const Machine& machine, const QString& room, const QStringList& flags)
    : EventProgram(machine, QStringList{"peer", room} + flags) {}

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
