#include "ui/commands/WalkSettings.h"

#include "core/base/Text.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/fields/NumberBox.h"
#include "ui/workspace/Workspace.h"

#include <QComboBox>
#include <QFormLayout>

namespace diorama {

void askForWalkSettings(Workspace& workspace, QWidget* parent) {
    DialogFrame sheet(Text::tr("Walk Settings"),
                      Text::tr("Match these to your game's player. A step is half the height at most."),
                      parent);
    Settings settings = workspace.view().settings();
    QFormLayout* form = sheet.addForm();
    QList<std::pair<double Body::*, NumberBox*>> boxes;
    const auto addRow = [&](const QString& label, double Body::*measure, double step, const QString& suffix) {
        auto* box = new NumberBox(settings.walker.*measure, {Unit::Metres, leastBody.*measure,
                                                             greatestBody.*measure, step, false, suffix});
        form->addRow(label, box);
        boxes.append({measure, box});
    };
    addRow(Text::tr("&Height"), &Body::height, 0.1, Text::tr(" m"));
    addRow(Text::tr("&Radius"), &Body::radius, 0.05, Text::tr(" m"));
    addRow(Text::tr("S&tep height"), &Body::stepHeight, 0.05, Text::tr(" m"));
    addRow(Text::tr("&Speed"), &Body::speed, 0.5, Text::tr(" m a second"));
    auto* stops = new QComboBox;
    stops->addItems({Text::tr("What is seen"), Text::tr("The collision, as in the game")});
    stops->setCurrentIndex(settings.walksOnColliders ? 1 : 0);
    form->addRow(Text::tr("Stopped &by"), stops);
    sheet.addCancelAnd(Text::tr("Apply"));
    boxes.first().second->selectAll();
    if (sheet.exec() == QDialog::Accepted) {
        for (const auto& [measure, box] : std::as_const(boxes)) {
            settings.walker.*measure = *box->value();
        }
        settings.walksOnColliders = stops->currentIndex() == 1;
        workspace.view().setSettings(settings);
    }
}

} // namespace diorama
