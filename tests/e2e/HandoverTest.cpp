// A room that is hosted by one of its members, with scripted peers as guests.
#include "core/session/Session.h"
#include "tests/e2e/Room.h"

#include <QJsonDocument>
#include <QTcpSocket>

namespace diorama::test {

TEST_CASE("scripts go on together when the host leaves and when its stand-in is killed, and all meet again") {
    QTcpSocket port;
    REQUIRE(port.bind(QHostAddress::LocalHost, 0, QAbstractSocket::ShareAddress));
    const QString link = QString("ws://127.0.0.1:%1/studio#maple-otter").arg(port.localPort());
    const SessionOptions founder{
        .room = RoomAddress::parse(link).value(), .me = {PersonId{1}, "Ada"}, .hostRank = HostRank::Founder};
    std::optional<Session> ada(std::in_place, founder);
    REQUIRE(eventually([&] { return ada->isReady(); }));
    const std::array<Machine, 3> machines;
    std::list<ScriptedPeer> guests;
    QList<ScriptedPeer*> present;
    for (const Machine& machine : machines) {
        present.append(
            &guests.emplace_back(machine, link, QStringList{"--name", QString::number(present.size())}));
    }
    present[0]->add("Crate");
    REQUIRE(eventually([&] {
        return ada->status().members.size() == 4 && ada->status().host.hasHeir &&
               ada->model().scene.size() == 1;
    }));

    ada.reset();
    present[1]->add("Tree");
    REQUIRE(meet(present));
    present[2]->add("Well");
    REQUIRE(meet(present));
    CHECK(present[0]->ask("status")["link"] == "connected");

    QString standIn;
    REQUIRE(eventually([&] {
        // Each of its guests has noted who hosts.
        for (const Machine& machine : machines) {
            const QByteArray noted = contentsOf(machine.files(founder.room.storageName()).first());
            const QString host = QJsonDocument::fromJson(noted)["host"].toString();
            standIn = host == "Ada" ? standIn : host;
        }
        return !standIn.isEmpty();
    }));
    present.takeAt(standIn.toInt())->crash();
    present[0]->add("Boat");
    REQUIRE(meet(present));

    ada.emplace(founder);
    REQUIRE(eventually([&] { return ada->status().members.size() == 3 && ada->model().scene.size() == 4; }));
    CHECK(present[1]->names() == QStringList{"Boat", "Crate", "Tree", "Well"});
    CHECK(ada->status().host.isSelf);
}

} // namespace diorama::test
