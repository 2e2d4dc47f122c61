#include "ui/import_export/ExportDialog.h"

#include "core/base/Text.h"
#include "ui/dialogs/Questions.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QSet>

namespace diorama {
namespace {

class ExportDialog : public QFileDialog {
public:
    ExportDialog(QWidget* parent, const QString& title, const Export& suggested, KnownExports known)
        : QFileDialog(parent, title, suggested.path), m_keys(suggested.keys), m_known(std::move(known)) {
        // A system's own dialog has no room for our boxes.
        setOption(DontUseNativeDialog);
        setAcceptMode(AcceptSave);
        setNameFilters(m_choices.filters);
        m_onSave = addBox("onSave", Text::tr("Export again on each save"));
        m_notes = addBox("notes", Text::tr("Include the open notes, for all of the page's visitors to read"));
        selectNameFilter(m_choices.filters.value(m_choices.suffixes.indexOf(suffixOf(suggested.path)),
                                                 m_choices.filters.first()));
        selectFile(suggested.path);
        followFilter();
        connect(this, &QFileDialog::filterSelected, this, &ExportDialog::followFilter);
        if (const auto* name = findChild<QLineEdit*>("fileNameEdit")) {
            connect(name, &QLineEdit::textChanged, this, &ExportDialog::followPath);
        }
        connect(this, &QFileDialog::directoryEntered, this, &ExportDialog::followPath);
    }

    std::optional<ChosenExport> run() {
        while (exec() == Accepted) {
            if (m_choices.suffixes.contains(suffixOf(path()))) {
                const bool includesNotes = m_notes->isChecked() && isWebPage(path());
                return ChosenExport{{path(), m_keys, {}, includesNotes},
                                    m_onSave->isEnabled() && m_onSave->isChecked()};
            }
            tell(parentWidget(), Text::tr("Diorama does not export that format"),
                 Text::tr("End the name with %1.").arg(m_choices.suffixesInWords()));
        }
        return {};
    }

private:
    QString path() const { return selectedFiles().value(0); }

    QCheckBox* addBox(const QString& name, const QString& text) {
        auto* box = new QCheckBox(text, this);
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this, [this, box] { m_clicked.insert(box); });
        if (auto* grid = qobject_cast<QGridLayout*>(layout())) {
            grid->addWidget(box, grid->rowCount(), 1, 1, -1);
        }
        return box;
    }

    void followFilter() {
        setDefaultSuffix(m_choices.suffixes.value(m_choices.filters.indexOf(selectedNameFilter())));
        followPath();
    }

    void followPath() {
        const QString named = path();
        const Export* repeated = m_known.onSaveTo(named);
        const bool isLast = m_known.last && m_known.last->path == named;
        const Export* earlier = isLast ? &*m_known.last : repeated;
        if (!m_clicked.contains(m_onSave)) {
            m_onSave->setChecked(repeated != nullptr);
        }
        if (!m_clicked.contains(m_notes)) {
            m_notes->setChecked(earlier && earlier->includesNotes);
        }
        m_onSave->setEnabled(m_known.hasRoomOnSave({named, m_keys}));
        m_onSave->setToolTip(
            m_onSave->isEnabled()
                ? QString()
                : Text::tr("Up to %1 exports can repeat, each of the scene or of up to %L2 objects.")
                      .arg(maxExportsOnSave)
                      .arg(maxRememberedKeys));
        m_notes->setEnabled(isWebPage(named));
    }

    ExportChoices m_choices = exportChoices();
    QList<Key> m_keys;
    KnownExports m_known;
    QCheckBox* m_onSave = nullptr;
    QCheckBox* m_notes = nullptr;
    /// These keep what the person chose, whatever file they name afterwards.
    QSet<const QCheckBox*> m_clicked;
};

} // namespace

std::optional<ChosenExport> askHowToExport(QWidget* parent, const QString& title, const Export& suggested,
                                           const KnownExports& known) {
    return ExportDialog(parent, title, suggested, known).run();
}

} // namespace diorama
