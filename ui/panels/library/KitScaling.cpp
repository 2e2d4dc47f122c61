#include "ui/panels/library/KitScaling.h"

#include "core/library/election/Claim.h"
#include "core/library/index/IndexReader.h"
#include "ui/dialogs/Questions.h"
#include "ui/panels/library/KitScaleDialog.h"

#include <QPointer>

namespace diorama {
namespace {

QList<LibraryEntry> modelsOfKit(const QString& folder, const QString& wantedPath) {
    QList<LibraryEntry> models;
    const auto read = [&](const IndexReader& index) {
        models.clear();
        QList<LibraryEntryId> ids = index.sampleOf(folder, maxKitSamples);
        if (!ids.contains(entryIdOf(wantedPath))) {
            ids.prepend(entryIdOf(wantedPath));
        }
        for (LibraryEntryId id : std::as_const(ids)) {
            // A scene is in metres, and comes in as it is.
            if (const auto entry = index.entry(id); entry && !isSceneFile(entry->path)) {
                models.append(*entry);
            }
        }
    };
    if (const Result<QString> library = indexFolder()) {
        readIndex(*library, read);
    }
    return models;
}

} // namespace

void KitScaling::choose(const QString& folder, const QString& shownPath) {
    withModelsOf(folder, shownPath, [this, folder, shownPath](const QList<LibraryEntry>& models) {
        if (models.isEmpty()) {
            m_context.workspace.notices().post(
                {tr("“%1” has no model to judge a scale by.").arg(folder.section(u'/', -1))});
        } else {
            // Later, so that the dialog's event loop does not run inside the reader's.
            QMetaObject::invokeMethod(
                this, [this, folder, models, shownPath] { ask(folder, models, shownPath); },
                Qt::QueuedConnection);
        }
    });
}

void KitScaling::offer(const QString& folder) {
    withModelsOf(folder, {}, [this, folder](const QList<LibraryEntry>& models) {
        const float scale = models.isEmpty() || kitScaleOf(folder) ? 1 : suggestScale(models).scale;
        if (scale == 1) {
            return;
        }
        const QString text = scale > 1 ? tr("The models in “%1” seem too small for metres.")
                                       : tr("The models in “%1” seem too large for metres.");
        m_context.workspace.notices().post(
            {text.arg(folder.section(u'/', -1)), tr("Set a Scale…"), [self = QPointer(this), folder] {
                 if (self) {
                     self->choose(folder);
                 }
             }});
    });
}

void KitScaling::withModelsOf(const QString& folder, const QString& wantedPath,
                              const std::function<void(const QList<LibraryEntry>&)>& use) {
    m_reader.run([folder, wantedPath] { return modelsOfKit(folder, wantedPath); }, use);
}

void KitScaling::ask(const QString& folder, const QList<LibraryEntry>& models, const QString& shownPath) {
    KitScaleDialog dialog(folder, models, shownPath, m_context.window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const std::optional<KitScale> kit = dialog.chosen();
    if (const Result<> saved = kit ? setKitScale(*kit) : removeKitScale(folder); !saved) {
        tell(m_context.window, tr("The scale could not be saved"), saved.error());
        return;
    }
    const float scale = kitScaleOf(folder).value_or(KitScale()).scale;
    m_context.workspace.notices().post(
        {tr("Models from “%1” now come in at a scale of %2. Those in the scene keep their size.")
             .arg(folder.section(u'/', -1), QLocale().toString(scale, 'g', 6))});
    emit changed();
}

} // namespace diorama
