#include "ui/dialogs/InvitationDialog.h"

#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace diorama {

InvitationDialog::InvitationDialog(const QString& link, bool reachesNetwork, QWidget* parent)
    : DialogFrame(
          tr("Your Room Is Open"),
          tr("Send this link to the others, who paste it into Room > Join a Room. Anyone on your network who "
             "has it can edit the scene."),
          parent) {
    auto* field = new QLineEdit(link);
    field->setAccessibleName(tr("Link"));
    field->setReadOnly(true);
    field->setMinimumWidth(std::min(field->fontMetrics().horizontalAdvance(link) + 30, 760));
    field->setCursorPosition(0);
    contents().addWidget(field);
    if (!reachesNetwork) {
        QLabel* warning = paragraph(tr("No network was found, so the link works only on this computer."));
        setRole(warning, Role::Error);
        contents().addWidget(warning);
    }
    connect(addButton(tr("Close")), &QPushButton::clicked, this, &QDialog::reject);
    connect(addDefaultButton(tr("Copy Link")), &QPushButton::clicked, this, [this, link] {
        QGuiApplication::clipboard()->setText(link);
        accept();
    });
}

} // namespace diorama
