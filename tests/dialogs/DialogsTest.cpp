#include "core/session/SessionStatus.h"
#include "tests/support/Catch.h"
#include "tests/support/RunWidgetTests.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoloModel.h"
#include "ui/dialogs/ConflictRow.h"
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

namespace {

/// Ben has deleted that many crates, each with a lid.
QList<Conflict> deletedCrates(int count) {
    QList<Conflict> conflicts;
    for (quint64 id = 1; id <= quint64(count); ++id) {
        conflicts.append({.cause = Conflict::Cause::DeletedInRoom,
                          .mine = share(box(2 * id, "<b>Crate</b>")),
                          .below = {{nullptr, share(box(2 * id + 1, "Lid", Key{2 * id}))}},
                          .id = ConflictId{id},
                          .otherAuthor = "Ben"});
    }
    return conflicts;
}

QPushButton& buttonCalled(const QWidget& within, const QString& start) {
    const auto buttons = within.findChildren<QPushButton*>();
    const auto found =
        std::ranges::find_if(buttons, [&](const QPushButton* one) { return one->text().startsWith(start); });
    REQUIRE(found != buttons.end());
    return **found;
}

} // namespace

TEST_CASE("of thousands of conflicts some are listed, as plain text, and all can be settled at once") {
    ConflictsDialog dialog(nullptr);
    dialog.setConflicts(deletedCrates(5000), {});
    QList<Resolve> answers;
    QObject::connect(&dialog, &ConflictsDialog::answered, [&](const Resolve& one) { answers.append(one); });

    CHECK(dialog.findChildren<ConflictRow*>().size() == 100);
    buttonCalled(dialog, "Show More").click();
    CHECK(dialog.findChildren<ConflictRow*>().size() == 200);
    CHECK(std::ranges::none_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
        return !label->text().isEmpty() && label->textFormat() != Qt::PlainText;
    }));
    buttonCalled(dialog, "Use All Mine").click();
    REQUIRE(answers.size() == 1);
    CHECK(answers.first().conflicts.size() == 5000);
    CHECK(answers.first().usesMine);
}

TEST_CASE("a conflict says who and how much, and its row stays put while others are settled") {
    QList<Conflict> open = deletedCrates(3);
    ConflictsDialog dialog(nullptr);
    dialog.setConflicts(open, {});
    dialog.show();
    QList<Resolve> answers;
    QObject::connect(&dialog, &ConflictsDialog::answered, [&](const Resolve& one) { answers.append(one); });
    const QList<ConflictRow*> rows = dialog.findChildren<ConflictRow*>();
    CHECK(std::ranges::any_of(rows[0]->findChildren<QLabel*>(), [](const QLabel* label) {
        return label->text().startsWith(u"Deleted by Ben · 2 object");
    }));
    QCoreApplication::processEvents();
    const QRect place = rows[1]->geometry();

    open.removeFirst();
    dialog.setConflicts(open, {});
    QCoreApplication::processEvents();

    CHECK(rows[1]->geometry() == place);
    CHECK_FALSE(buttonCalled(*rows[0], "Use Mine").isVisible());
    buttonCalled(*rows[1], "Keep the Room's").click();
    buttonCalled(*rows[2], "Use Mine").click();
    dialog.close();
    REQUIRE(answers.size() == 2);
    CHECK((answers[0].conflicts == QList{ConflictId{2}} && !answers[0].usesMine));
    CHECK((answers[1].conflicts == QList{ConflictId{3}} && answers[1].usesMine));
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
