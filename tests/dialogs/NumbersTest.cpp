#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoloModel.h"
#include "ui/commands/ToolDialogs.h"
#include "ui/dialogs/PictureDialog.h"
#include "ui/widgets/fields/NumberBox.h"
#include "ui/workspace/Workspace.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QTest>
#include <QTimer>

namespace diorama::test {
namespace {

/// Types over a dialog's numbers, from the first on, and presses Enter.
void fillIn(QWidget& dialog, const QStringList& texts) {
    const QList<NumberBox*> boxes = dialog.findChildren<NumberBox*>();
    for (qsizetype index = 0; index < texts.size(); ++index) {
        boxes.at(index)->selectAll();
        QTest::keyClicks(boxes.at(index), texts[index]);
    }
    QTest::keyClick(boxes.first(), Qt::Key_Return);
}

/// For a dialog that blocks. If it stays open, it is cancelled.
void fillInNextDialog(const QStringList& texts) {
    QTimer::singleShot(0, [texts] {
        QWidget* dialog = QApplication::activeModalWidget();
        fillIn(*dialog, texts);
        dialog->close();
    });
}

} // namespace

TEST_CASE("snap steps are read as the inspector reads numbers") {
    SoloModel model(Scene{});
    Workspace workspace(model);

    fillInNextDialog({GENERATE("0,25", "0.25", "25 cm", "1/4", "0,25 m"), "22,5", "20%"});
    askForSnapSteps(workspace, nullptr);

    CHECK(workspace.view().settings().moveStep == Approx(0.25));
    CHECK(workspace.view().settings().turnStep == Approx(22.5));
    CHECK(workspace.view().settings().scaleStep == Approx(0.2));
}

TEST_CASE("an array with a spacing of 1,5 has its copies a metre and a half apart") {
    SoloModel model(sceneOf({box(1, "Post")}));
    Workspace workspace(model);
    workspace.selection().set({Key{1}});

    fillInNextDialog({"2*2", "1,5"});
    QWidget window;
    askForArray(workspace, &window);
    model.settle();

    QList<float> places;
    for (Key key : workspace.scene().children(noKey)) {
        places.append(workspace.scene().find(key)->transform.position.x);
    }
    CHECK(places == QList<float>{0, 1.5, 3, 4.5});
}

TEST_CASE("a dialog stays open and says why, while a number in it is wrong") {
    SoloModel model(Scene{});
    const Workspace workspace(model);
    PictureDialog dialog(workspace, 4096, nullptr);
    dialog.show();
    const auto [typed, reason] = GENERATE(table<QString, QString>({
        {"5000", "from 1 to 4096"},
        {"19,5", "whole number"},
        {"1,920", "1920"},
        {"wide", "wide"},
    }));

    fillIn(dialog, {typed});
    CHECK(dialog.isVisible());
    CHECK(std::ranges::any_of(dialog.findChildren<QLabel*>(), [&words = reason](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    }));

    fillIn(dialog, {"1920/2", "540"});
    CHECK(dialog.result() == QDialog::Accepted);
    CHECK(dialog.pictureSize() == QSize(960, 540));
}

} // namespace diorama::test
