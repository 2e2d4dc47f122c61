#include "ui/import_export/ImportExportContext.h"

#include "core/base/Text.h"
#include "ui/dialogs/Questions.h"

#include <QFileDialog>

namespace diorama {

QStringList ImportExportContext::chooseFiles(const QString& title, const QString& kind,
                                             const QStringList& suffixes, bool several) {
    // Some systems' dialogs tell upper case from lower.
    const QString patterns = "*." + suffixes.join(" *.");
    QFileDialog dialog(window, title, folder, kind + " (" + patterns + u' ' + patterns.toUpper() + u')');
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    folder = dialog.directory().path();
    return dialog.selectedFiles();
}

void ImportExportContext::report(const QString& summary, const QStringList& notices) const {
    constexpr qsizetype mostListed = 20;
    if (notices.isEmpty() && summary.isEmpty()) {
        return;
    }
    QuietNotice notice{(QStringList{summary} + notices.mid(0, 1)).join(u'\n').trimmed()};
    if (notices.size() > 1) {
        notice.actionText = Text::tr("Show All %1").arg(notices.size());
        notice.action = [parent = window, notices] {
            const QString rest = notices.size() > mostListed ? "\n…" : "";
            tell(parent, Text::tr("What was left out"), notices.mid(0, mostListed).join(u'\n') + rest);
        };
    }
    workspace.notices().post(notice);
}

} // namespace diorama
