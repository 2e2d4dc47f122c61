#include "tests/support/Catch.h"
#include "ui/widgets/theme/Icons.h"

#include <QImage>

namespace diorama::test {

TEST_CASE("each kind has an icon of its own") {
    QImage blank = iconOf(Kind::Box).pixmap(32).toImage();
    blank.fill(Qt::transparent);
    QList<QImage> taken{blank};
    for (Kind kind : allKinds) {
        // A prefab looks like its instances, with which it is never listed.
        if (kind == Kind::Prefab) {
            continue;
        }
        CAPTURE(nameOf(kind));
        const QImage drawn = iconOf(kind).pixmap(32).toImage();
        CHECK_FALSE(taken.contains(drawn));
        taken.append(drawn);
    }
}

} // namespace diorama::test
