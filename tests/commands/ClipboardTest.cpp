#include "tests/workspace/Desk.h"

#include <QClipboard>
#include <QGuiApplication>

namespace diorama::test {

TEST_CASE("what is too large to paste is neither copied nor cut") {
    Scene scene = sceneOf({box(1, "Shelf")});
    const auto properties = Properties::fromJson(R"({"story":")" + QByteArray(60'000, 'a') + "\"}");
    for (quint64 key = 2; key < 5000; ++key) {
        scene.put(share(box(key, "Book", Key{1}).with(Field::Properties, properties.value())));
    }
    Desk desk(scene);
    QGuiApplication::clipboard()->setText("earlier");
    desk.select({"Shelf"});

    desk.run("edit.cut");

    CHECK(desk.lastNotice().contains("256 MiB"));
    CHECK(desk.scene().size() == scene.size());
    CHECK(QGuiApplication::clipboard()->text().left(80) == "earlier");
}

} // namespace diorama::test
