#include "tests/library/Collection.h"

namespace diorama::test {

void Collection::writeSails(int count, float height) const {
    const QByteArray sail = sailGlb(height);
    for (int number = 1; number <= count; ++number) {
        write(QString("sail %1.glb").arg(number), sail);
    }
}

EventProgram& Collection::start() {
    return m_programs.emplace_back(machine, QStringList{"library", "index", path(), "--stay"});
}

EventProgram& Collection::startAs(const QString& role) {
    EventProgram& program = start();
    const QJsonObject first = program.take("role");
    REQUIRE(first["role"].toString() == role);
    CHECK(!first["tookOver"].toBool());
    return program;
}

QJsonObject Collection::index() const {
    EventProgram program(machine, {"library", "index", path()});
    const int result = program.result();
    CAPTURE(program.errors());
    REQUIRE(result == 0);
    return program.take("done");
}

QList<QJsonObject> Collection::find(const QString& words) const {
    Program program("diorama-cli", {"library", "find", words}, &machine);
    const int result = program.result();
    CAPTURE(program.errors());
    REQUIRE(result == 0);
    QList<QJsonObject> matches;
    while (program.canReadLine()) {
        matches.append(QJsonDocument::fromJson(program.readLine()).object());
    }
    return matches;
}

QStringList Collection::namesOf(const QString& words) const {
    QStringList names;
    for (const QJsonObject& match : find(words)) {
        names.append(match["name"].toString());
    }
    return names;
}

QJsonObject doneWith(EventProgram& program, int models) {
    return program.takeFirst(QString("done, with %1 models").arg(models), [&](const QJsonObject& event) {
        return event["event"] == "done" && event["models"] == models;
    });
}

} // namespace diorama::test
