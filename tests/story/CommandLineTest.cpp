#include "tests/story/Desktop.h"
#include "tests/support/Catch.h"

#include <QFile>

namespace diorama::test {
namespace {

void writeText(const QString& path, const QByteArray& text) {
    QFile file(path);
    REQUIRE(file.open(QIODevice::WriteOnly));
    file.write(text);
}

} // namespace

TEST_CASE("the editor answers for its flags and its input with no display") {
    Machine home;
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        home.environment.remove(name);
    }
    writeText(home.path("torn.diorama"), "{\n\"format\": ");
    const auto [arguments, code, words] = GENERATE(table<QStringList, int, QByteArray>({
        {QStringList{"--help"}, 0, "--room"},
        {QStringList{"--version"}, 0, "diorama "},
        {QStringList{"--rom", "studio"}, 2, "rom"},
        {QStringList{"--room", "http://127.0.0.1/studio"}, 2, "ws://"},
        {QStringList{"--screenshot", "out.png"}, 2, "FILE"},
        {QStringList{"--watch"}, 2, "--watch needs a --room"},
        {QStringList{"ws://127.0.0.1/studio", "--screenshot", "out.png"}, 2, "FILE"},
        {QStringList{"file:///no%20such.diorama"}, 2, "read /no such.diorama"},
        {QStringList{"missing.diorama"}, 2, "missing.diorama"},
        {QStringList{"torn.diorama"}, 2, "torn.diorama, line 2"},
        {QStringList(), 1, "no display"},
    }));
    CAPTURE(arguments.join(u' '));

    Program editor("diorama", arguments, &home);

    CHECK(editor.result() == code);
    CHECK((code == 0 ? editor.readAllStandardOutput() : editor.errors()).contains(words));
}

TEST_CASE("--screenshot writes a picture, or says why it cannot") {
    const Desktop desktop;
    Machine home;
    writeText(home.path("box.diorama"),
              R"({"format": "diorama", "version": 1, "nodes": [{"key": 1, "kind": "box"}]})");

    CHECK(Program("diorama", {"box.diorama", "--screenshot", "Box.PNG"}, &desktop.attach(home)).result() ==
          0);
    QFile picture(home.path("Box.PNG"));
    REQUIRE(picture.open(QIODevice::ReadOnly));
    CHECK(picture.read(4) == "\x89PNG");

    Program refused("diorama", {"box.diorama", "--screenshot", "nowhere/box.png"}, &home);
    CHECK(refused.result() == 1);
    CHECK(refused.errors().contains("nowhere/box.png"));
}

} // namespace diorama::test
