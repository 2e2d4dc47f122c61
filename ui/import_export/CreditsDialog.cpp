#include "ui/import_export/CreditsDialog.h"

#include "core/evaluate/Credits.h"
#include "core/evaluate/WorldTransform.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSet>

namespace diorama {
namespace {

/// The files of the models that are shown, and of which no part has a credit.
QStringList filesWithoutCredit(const Scene& scene) {
    QSet<QString> files;
    QSet<QString> credited;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4&) {
        const bool isVisible = node.get<bool>(Field::Visible);
        if (const auto file = node.get<QString>(Field::Source); isVisible && !file.isEmpty()) {
            (node.get<QString>(Field::Credit).isEmpty() ? files : credited).insert(file);
        }
        return isVisible;
    });
    QStringList names = (files - credited).values();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

CreditsDialog::CreditsDialog(const Scene& scene, QWidget* parent)
    : DialogFrame(tr("Credits"),
                  tr("The authors and licences of the models in this scene, without those that are hidden. "
                     "To add or change one, select the model and use the inspector."),
                  parent) {
    constexpr qsizetype mostNamed = 8;
    const QString credits = creditsInUse(scene).join("\n\n");
    const QStringList uncredited = filesWithoutCredit(scene);
    if (!credits.isEmpty()) {
        auto* text = new QPlainTextEdit(credits);
        text->setAccessibleName(tr("Credits"));
        text->setReadOnly(true);
        text->setFixedSize(560, 200);
        contents().addWidget(text);
    }
    if (!uncredited.isEmpty()) {
        const QString names =
            uncredited.mid(0, mostNamed).join(", ") + (uncredited.size() > mostNamed ? ", …" : "");
        contents().addWidget(
            paragraph(tr("No author or licence is known for %n model(s): %1", nullptr, int(uncredited.size()))
                          .arg(names)));
    } else if (credits.isEmpty()) {
        contents().addWidget(paragraph(tr("The scene shows no imported models.")));
    }
    connect(addButton(tr("Close")), &QPushButton::clicked, this, &QDialog::reject);
    if (!credits.isEmpty()) {
        connect(addDefaultButton(tr("Copy")), &QPushButton::clicked, this, [this, credits] {
            QGuiApplication::clipboard()->setText(credits + u'\n');
            accept();
        });
    }
}

} // namespace diorama
