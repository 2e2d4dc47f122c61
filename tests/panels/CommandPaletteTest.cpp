#include "ui/panels/palette/CommandPalette.h"
#include "tests/panels/PanelDesk.h"

namespace diorama::test {
namespace {

struct Commands : PanelDesk {
    Commands() : PanelDesk(street()), palette(*new CommandPalette(workspace.actions(), &window)) {
        show(new QWidget);
        palette.open();
        catchUp();
    }

    CommandPalette& palette;
};

} // namespace

TEST_CASE("the palette lists every action, runs the best match, and offers it first next time") {
    Commands desk;
    CHECK(desk.rows().size() == desk.workspace.actions().entries().size());
    desk.type("add SPHE");
    desk.press(Qt::Key_Return);
    desk.settle();
    CHECK(desk.hierarchy() == "House(Door Roof) Tree Bench Sphere");
    CHECK_FALSE(desk.palette.isVisible());
    desk.palette.open();
    CHECK(desk.rows().first() == "Sphere");
    desk.type("add sphere");
    CHECK(desk.rows() == QStringList{"Sphere"});
}

TEST_CASE("a command is chosen with the arrows or a click") {
    Commands desk;
    desk.type("add light");
    const QString second = desk.rows().value(1);
    SECTION("arrows") {
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
    }
    SECTION("click") {
        desk.clickRow(desk.onRow(second));
    }
    desk.settle();
    CHECK(desk.hierarchy().endsWith(second));
}

TEST_CASE("the palette runs nothing that is disabled or not found, and Escape closes it") {
    Commands desk;
    desk.type(GENERATE("ungroup", "zzz"));
    desk.press(Qt::Key_Return);
    CHECK(desk.palette.isVisible());
    desk.press(Qt::Key_Escape);
    desk.settle();
    CHECK_FALSE(desk.palette.isVisible());
    CHECK(desk.steps() == 0);
}

} // namespace diorama::test
