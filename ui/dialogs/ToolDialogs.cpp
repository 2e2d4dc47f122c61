#include "ui/dialogs/ToolDialogs.h"

#include "core/base/Text.h"
#include "ui/dialogs/Sheet.h"
#include "ui/workspace/Structure.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QSpinBox>

namespace diorama {
namespace {

constexpr double longestStepInMetres = 10'000;
constexpr int maxCopiesInRow = 1000;

QDoubleSpinBox* numberField(double value, double least, double most, double step, const QString& suffix) {
    auto* field = new QDoubleSpinBox;
    field->setDecimals(3);
    field->setRange(least, most);
    field->setSingleStep(step);
    field->setSuffix(suffix);
    field->setValue(value);
    return field;
}

} // namespace

void askForArray(Workspace& workspace, QWidget* parent) {
    Sheet sheet(Text::tr("Array"), Text::tr("Repeats the selection in a row or a grid."), parent);
    ArraySpec spec = suggestedArray(workspace);
    QFormLayout* form = sheet.addForm();
    const QStringList directions{Text::tr("Along X"), Text::tr("Along Y (up)"), Text::tr("Along Z")};
    for (int axis = 0; axis < 3; ++axis) {
        auto* count = new QSpinBox;
        count->setAccessibleName(Text::tr("Count"));
        count->setRange(1, maxCopiesInRow);
        count->setValue(spec.counts[axis]);
        count->setSuffix(" ×");
        QDoubleSpinBox* spacing = numberField(spec.spacing[axis], -longestStepInMetres, longestStepInMetres,
                                              0.1, Text::tr(" m apart"));
        spacing->setAccessibleName(Text::tr("Spacing"));
        QObject::connect(count, &QSpinBox::valueChanged, &sheet, [&, axis](int value) {
            spec.counts[axis] = value;
            previewArray(workspace, spec);
        });
        QObject::connect(spacing, &QDoubleSpinBox::valueChanged, &sheet, [&, axis](double value) {
            spec.spacing[axis] = value;
            previewArray(workspace, spec);
        });
        auto* row = new QHBoxLayout;
        row->addWidget(count, 1);
        row->addWidget(spacing, 2);
        form->addRow(directions[axis], row);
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
    Sheet sheet(Text::tr("Snap Steps"),
                Text::tr("Drags go by these steps while snapping is on, or while Ctrl is held."), parent);
    Settings settings = workspace.settings();
    constexpr double finest = 0.001;
    QDoubleSpinBox* move = numberField(settings.moveStep, finest, longestStepInMetres, 0.25, Text::tr(" m"));
    QDoubleSpinBox* turn = numberField(settings.turnStep, finest, 180, 5, "°");
    QDoubleSpinBox* scale = numberField(settings.scaleStep, finest, 10, 0.05, {});
    QFormLayout* form = sheet.addForm();
    form->addRow(Text::tr("&Move and nudge"), move);
    form->addRow(Text::tr("&Rotate"), turn);
    form->addRow(Text::tr("&Scale"), scale);
    sheet.addCancelAnd(Text::tr("Apply"));
    if (sheet.exec() == QDialog::Accepted) {
        settings.moveStep = move->value();
        settings.turnStep = turn->value();
        settings.scaleStep = scale->value();
        workspace.setSettings(settings);
    }
}

} // namespace diorama
