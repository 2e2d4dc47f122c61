#include "tests/workspace/Desk.h"

#include <QClipboard>
#include <QGuiApplication>

namespace diorama::test {

TEST_CASE("what could not be pasted is neither copied nor cut") {
    const Transform huge{.scale = glm::vec3(1e30F)};
    Scene scene =
        sceneOf({box(1, "Outer", noKey, huge), box(2, "Inner", Key{1}, huge), box(3, "Part", Key{2})});
    QString cause = "Part: ";
    if (GENERATE(true, false)) {
        scene = sceneOf({box(3, "Part")});
        const auto properties = Properties::fromJson(R"({"story":")" + QByteArray(60'000, 'a') + "\"}");
        for (quint64 key = 10; key < 5000; ++key) {
            scene.put(share(box(key, "Book", Key{3}).with(Field::Properties, properties.value())));
        }
        cause = "256 MiB";
    }
    Desk desk(scene);
    QGuiApplication::clipboard()->setText("earlier");
    desk.select({"Part"});

    desk.run("edit.cut");

    CAPTURE(desk.lastNotice());
    CHECK(desk.lastNotice().contains(cause));
    CHECK(desk.scene().size() == scene.size());
    CHECK(QGuiApplication::clipboard()->text().left(80) == "earlier");
}

} // namespace diorama::test
