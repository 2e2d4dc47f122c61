#include "ui/import_export/ImportExportContext.h"

#include "core/base/Text.h"
#include "ui/dialogs/Questions.h"

#include <QFileDialog>

namespace diorama {
namespace {

void listNotices(QWidget* parent, const QStringList& notices, const Choice& remedy) {
    constexpr qsizetype mostListed = 20;
    const QString heading = Text::tr("What was left out");
    const QString list = notices.mid(0, mostListed).join(u'\n') + (notices.size() > mostListed ? "\n…" : "");
    remedy.run ? ask(parent, heading, list, {remedy}) : tell(parent, heading, list);
}

} // namespace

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

void ImportExportContext::report(const QString& summary, const QStringList& notices, const Choice& remedy,
                                 bool remediesAll) const {
    if (notices.isEmpty() && summary.isEmpty()) {
        return;
    }
    QuietNotice notice{(QStringList{summary} + notices.mid(0, 1)).join(u'\n').trimmed()};
    if (remedy.run && (remediesAll || notices.size() == 1)) {
        notice.text += notices.size() > 1
                           ? u'\n' + Text::tr("%n more like it", nullptr, int(notices.size() - 1))
                           : QString();
        notice.actionText = remedy.text;
        notice.action = remedy.run;
    } else if (notices.size() > 1) {
        notice.actionText = Text::tr("Show All %1").arg(notices.size());
        notice.action = [parent = window, notices, remedy] { listNotices(parent, notices, remedy); };
    }
    workspace.notices().post(notice);
}

} // namespace diorama
