// One room of real peers: on one machine, or through a real relay with a machine for each name.
#pragma once

#include "tests/support/Catch.h"
#include "tests/support/ScriptedPeer.h"

#include <list>
#include <map>

namespace diorama::test {

enum class Over { LocalSockets, Relay, SealedRelay };

class Room {
public:
    explicit Room(Over channel = Over::LocalSockets);

    /// Starts a peer. Starting a name again is that person coming back to their machine.
    ScriptedPeer& start(const QString& name, const QStringList& flags = {});
    /// The same, and waits until it is ready.
    ScriptedPeer& join(const QString& name, const QStringList& flags = {});
    Machine& machineOf(const QString& name);

    const QString& address() const { return m_address; }
    void crashRelay() { m_relay->crash(); }
    /// On the same port.
    void restartRelay();

private:
    std::optional<RelayProgram> m_relay;
    QString m_address = "studio";
    std::map<QString, Machine> m_machines;
    std::list<ScriptedPeer> m_peers;
};

/// Waits until a journal of the machine holds a node of this name.
bool isJournalled(const Machine& machine, const QString& name);

QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

inline QByteArray renaming(qint64 key, const QByteArray& name) {
    return R"({"edit": "set", "field": "name", "keys": [)" + QByteArray::number(key) + R"(], "value": ")" +
           name + "\"}";
}

} // namespace diorama::test

template <>
struct Catch::StringMaker<QJsonValue> {
    static std::string convert(const QJsonValue& value);
};

template <>
struct Catch::StringMaker<QJsonValueRef> : Catch::StringMaker<QJsonValue> {};

template <>
struct Catch::StringMaker<QJsonObject> : Catch::StringMaker<QJsonValue> {};
