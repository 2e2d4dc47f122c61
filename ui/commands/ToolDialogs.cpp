#include "ui/commands/ToolDialogs.h"

#include "core/authoring/Grid.h"
#include "core/base/Text.h"
#include "ui/commands/ObjectCommands.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/fields/NumberBox.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace diorama {
namespace {

constexpr int maxCopiesInRow = 1000;

} // namespace

void askForArray(Workspace& workspace, QWidget* parent) {
    DialogFrame sheet(Text::tr("Array"), Text::tr("Repeats the selection in a row or a grid."), parent);
    ArraySpec spec = suggestedArray(workspace);
    QFormLayout* form = sheet.addForm();
    const QStringList directions{Text::tr("Along X"), Text::tr("Along Y (up)"), Text::tr("Along Z")};
    for (int axis = 0; axis < 3; ++axis) {
        auto* count = new NumberBox(
            spec.counts[axis], {.minimum = 1, .maximum = maxCopiesInRow, .isWhole = true, .suffix = " ×"});
        count->setAccessibleName(Text::tr("Count"));
        auto* spacing =
            new NumberBox(spec.spacing[axis], {Unit::Metres, -longestStepInMetres, longestStepInMetres, 0.1,
                                               false, Text::tr(" m apart")});
        spacing->setAccessibleName(Text::tr("Spacing"));
        const auto follow = [&, axis, count, spacing] {
            spec.counts[axis] = int(count->value().value_or(spec.counts[axis]));
            spec.spacing[axis] = spacing->value().value_or(spec.spacing[axis]);
            previewArray(workspace, spec);
        };
        QObject::connect(count, &NumberBox::edited, &sheet, follow);
        QObject::connect(spacing, &NumberBox::edited, &sheet, follow);
        auto* row = new QHBoxLayout;
        row->addWidget(count, 1);
        row->addWidget(spacing, 2);
        form->addRow(directions[axis], row);
        if (axis == 0) {
            count->setFocus();
            count->selectAll();
        }
    }
    sheet.addCancelAnd(Text::tr("Make Array"));
    previewArray(workspace, spec);
    // In a corner, so that it does not cover the copies.
    sheet.adjustSize();
    sheet.move(
        parent->mapToGlobal(parent->rect().bottomRight() - sheet.rect().bottomRight() - QPoint(20, 60)));
    if (sheet.exec() == QDialog::Accepted) {
        makeArray(workspace, spec);
    }
    workspace.previews().clear();
}

void askForSnapSteps(Workspace& workspace, QWidget* parent) {
    DialogFrame sheet(Text::tr("Snap Steps"),
                      Text::tr("Drags go by these steps while snapping is on, or while Ctrl is held."),
                      parent);
    Settings settings = workspace.view().settings();

    auto* move = new NumberBox(settings.moveStep,
                               {Unit::Metres, finestStep, longestStepInMetres, 0.25, false, Text::tr(" m")});
    auto* turn = new NumberBox(settings.turnStep, {Unit::Degrees, finestStep, 180, 5, false, "°"});
    auto* scale = new NumberBox(settings.scaleStep, {Unit::None, finestStep, 10, 0.05});
    QFormLayout* form = sheet.addForm();
    form->addRow(Text::tr("&Move and nudge"), move);
    form->addRow(Text::tr("&Rotate"), turn);
    form->addRow(Text::tr("&Scale"), scale);
    sheet.addCancelAnd(Text::tr("Apply"));
    if (sheet.exec() == QDialog::Accepted) {
        settings.moveStep = *move->value();
        settings.turnStep = *turn->value();
        settings.scaleStep = *scale->value();
        workspace.view().setSettings(settings);
    }
}

} // namespace diorama
