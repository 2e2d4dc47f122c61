#include "tests/e2e/Room.h"

#include "core/store/journal/Records.h"

#include <QJsonDocument>

namespace diorama::test {

Room::Room(Over channel) {
    if (channel != Over::LocalSockets) {
        m_address = m_relay.emplace().link(channel == Over::Relay ? "studio" : "studio#maple-otter-drum");
    }
}

ScriptedPeer& Room::start(const QString& name, const QStringList& flags) {
    return m_peers.emplace_back(machineOf(name), m_address, QStringList{"--name", name} + flags);
}

ScriptedPeer& Room::join(const QString& name, const QStringList& flags) {
    ScriptedPeer& peer = start(name, flags);
    peer.take("ready");
    return peer;
}

Machine& Room::machineOf(const QString& name) {
    return m_machines[m_relay ? name : QString()];
}

void Room::restartRelay() {
    m_relay.emplace(QStringList{"--port", QString::number(QUrl(m_address).port())}).url();
}

bool isJournalled(const Machine& machine, const QString& name) {
    const auto holdsName = [&](const QString& path) {
        const Scene scene = replayJournal(contentsOf(path)).model.scene;
        for (const NodeRef& node : scene.nodes()) {
            if (node->name == name) {
                return true;
            }
        }
        return false;
    };
    return eventually([&] { return std::ranges::any_of(machine.files("*.journal"), holdsName); });
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    REQUIRE(file.open(QIODevice::WriteOnly));
    REQUIRE(file.write(bytes) == bytes.size());
}

} // namespace diorama::test

std::string Catch::StringMaker<QJsonValue>::convert(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value})
        .toJson(QJsonDocument::Compact)
        .chopped(1)
        .mid(1, 2000)
        .toStdString();
}
