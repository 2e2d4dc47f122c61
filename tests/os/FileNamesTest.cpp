#include "core/os/FileNames.h"
#include "core/os/Files.h"
#include "tests/support/Catch.h"

#include <QTemporaryDir>

using namespace diorama;

TEST_CASE("a name that Windows would refuse, or take for a device, is changed on every system") {
    const auto [text, stem] = GENERATE(table<QString, QString>({
        {"Küche 2", "Küche 2"},
        {"Level 1: <docks>?", "Level 1_ _docks__"},
        {"a/b\\c|d*\"e\"\tf", "a_b_c_d__e__f"},
        {"con", "_con"},
        {"NUL.tar", "_NUL.tar"},
        {"Com1 .x", "_Com1 .x"},
        {"LPT²", "_LPT²"},
        {"console", "console"},
        {"COM10", "COM10"},
        {"etc.", "etc_"},
        {"..", "__"},
        {".git", "_git"},
        {" ", "_"},
    }));
    CHECK(fileStemFrom(text) == stem);
}

TEST_CASE("a long name is cut between characters, to what a disk takes") {
    const QString letter = GENERATE(QString("a"), QString("木"), QString("🌳"));
    const QString stem = fileStemFrom("x" + letter.repeated(300));
    CHECK(stem == "x" + letter.repeated(198 / letter.toUtf8().size()));
    const QTemporaryDir folder;
    CHECK(replaceFile(folder.filePath(stem + ".diorama"), "scene"));
}
