#include "core/session/SessionStatus.h"
#include "tests/support/Catch.h"
#include "tests/support/RunWidgetTests.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoloModel.h"
#include "ui/dialogs/ConflictsDialog.h"
#include "ui/dialogs/PictureDialog.h"
#include "ui/dialogs/RoomDialog.h"
#include "ui/workspace/Workspace.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

namespace diorama::test {

TEST_CASE("the room dialog wants a name, and Enter submits it without closing") {
    RoomDialog dialog(Purpose::Join, {.personName = "  "}, nullptr);
    dialog.show();
    const QSignalSpy submitted(&dialog, &RoomDialog::submitted);
    auto* problem = dialog.findChild<QLabel*>("problem");

    QTest::keyClicks(dialog.focusWidget(), "studio\r");
    CHECK(submitted.isEmpty());
    CHECK(problem->text().startsWith("Give your name"));

    QTest::keyClicks(dialog.focusWidget(), "Ada\r");
    CHECK(submitted.size() == 1);
    CHECK(dialog.form().personName == "Ada");
    CHECK(dialog.form().room == "studio");
    CHECK(problem->isHidden());
    CHECK(dialog.isVisible());
}

TEST_CASE("a recent link is listed without its secret, and entered with it") {
    const RoomAddress link = *RoomAddress::parse("ws://127.0.0.1:4325/studio#maple");
    const RoomAddress local = *RoomAddress::parse("attic");
    RoomDialog dialog(Purpose::Join, {.personName = "Ada"}, nullptr);
    dialog.suggest({local}, {link, local});
    auto* list = dialog.findChild<QTreeWidget*>();

    REQUIRE(list->topLevelItemCount() == 2);
    list->setCurrentItem(list->topLevelItem(1));

    CHECK(list->currentItem()->text(0) == "ws://127.0.0.1:4325/studio");
    CHECK(dialog.form().room == link.toString());
}

TEST_CASE("the room dialog shows how far a scene has come, also past 2 GB") {
    RoomDialog dialog(Purpose::Join, {.personName = "Ada"}, nullptr);
    const auto* bar = dialog.findChild<QProgressBar*>();

    dialog.showProgress(Transfer{.doneBytes = 3'000'000'000, .totalBytes = 4'000'000'000});

    CHECK(bar->isVisibleTo(&dialog));
    CHECK(bar->value() * 4 == bar->maximum() * 3);
}

TEST_CASE("of thousands of conflicts some are listed, as plain text, and all can be settled at once") {
    const Conflict conflict{.cause = Conflict::Cause::DeletedInRoom, .mine = share(box(1, "<b>Crate</b>"))};
    ConflictsDialog dialog(nullptr);
    dialog.setConflicts(QList<Conflict>(5000, conflict));
    const QSignalSpy chosen(&dialog, &ConflictsDialog::mineChosen);

    CHECK(dialog.findChildren<QPushButton*>().size() < 300);
    CHECK(std::ranges::none_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
        return !label->text().isEmpty() && label->textFormat() != Qt::PlainText;
    }));
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text() == "Use All Mine") {
            button->click();
        }
    }
    REQUIRE(chosen.size() == 1);
    CHECK(chosen.first().last().toInt() == 5000);
}

TEST_CASE("a picture is taken from the view, or from any camera") {
    Node camera = box(2, "Postcard");
    camera.kind = Kind::Camera;
    SoloModel model(sceneOf({box(1, "Crate"), camera}));
    const Workspace workspace(model);
    const PictureDialog dialog(workspace, 4096, nullptr);
    CHECK(dialog.camera() == noKey);

    QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);

    CHECK(dialog.camera() == camera.key);
}

} // namespace diorama::test

int main(int argc, char** argv) {
    return diorama::test::runWidgetTests(argc, argv);
}
