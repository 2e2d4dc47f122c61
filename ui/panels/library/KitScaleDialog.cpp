#include "ui/panels/library/KitScaleDialog.h"

#include "core/authoring/Extent.h"
#include "core/import/PackTextures.h"
#include "ui/import_export/SpaceDialog.h"
#include "ui/panels/library/FigureComparison.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/NumberBox.h"
#include "ui/widgets/theme/Theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace diorama {

KitScaleDialog::KitScaleDialog(const QString& folder, const QList<LibraryEntry>& models,
                               const QString& shownPath, QWidget* parent)
    : DialogFrame(
          tr("Scale of “%1”").arg(folder.section(u'/', -1)),
          tr("Many kits are not made in metres. Make this model look right beside the person, and all "
             "models from the folder will come in at that scale."),
          parent),
      m_folder(folder), m_models(models), m_comparison(new FigureComparison), m_sample(new QComboBox),
      m_size(plainLabel()) {
    const ScaleSuggestion suggestion = suggestScale(models);
    const std::optional<KitScale> present = kitScaleOf(folder);
    const float scale = present ? present->scale : suggestion.scale;
    m_scale = new NumberBox(scale, {.minimum = minKitScale,
                                    .maximum = maxKitScale,
                                    .step = std::pow(10, std::floor(std::log10(scale * 1.001))) / 2});
    m_sample->setObjectName("sample");
    m_sample->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const LibraryEntry& model : models) {
        m_sample->addItem(model.path.section(u'/', -1), model.path);
    }
    const int shown = m_sample->findData(shownPath);
    m_sample->setCurrentIndex(shown >= 0 ? shown : int(suggestion.sample));
    QLabel* suggested = plainLabel(tr("Suggested: %1").arg(QLocale().toString(suggestion.scale, 'g', 6)));
    setRole(suggested, Role::Quiet);

    contents().addWidget(m_comparison);
    contents().addSpacing(4);
    QFormLayout* form = addForm();
    form->addRow(tr("&Model"), m_sample);
    form->addRow(tr("&Scale"), m_scale);
    form->addRow(QString(), suggested);
    addUpRow(*form, present.value_or(KitScale()));
    form->addRow(tr("Size"), m_size);
    if (present && present->folder == folder) {
        connect(addButton(tr("Remove the Scale")), &QPushButton::clicked, this, [this] {
            m_isRemoved = true;
            done(Accepted);
        });
    }
    addCancelAnd(tr("Set the Scale"));

    connect(m_sample, &QComboBox::currentIndexChanged, this, &KitScaleDialog::readSample);
    connect(m_scale, &NumberBox::edited, this, &KitScaleDialog::showSize);
    m_scale->setFocus();
    m_scale->selectAll();
    readSample();
}

KitScaleDialog::~KitScaleDialog() {
    m_reader.cancelAll();
}

std::optional<KitScale> KitScaleDialog::chosen() const {
    if (m_isRemoved) {
        return {};
    }
    return KitScale{m_folder, float(m_scale->value().value_or(1)),
                    m_up ? std::optional(m_up->currentIndex() == 1) : std::nullopt};
}

void KitScaleDialog::addUpRow(QFormLayout& form, const KitScale& present) {
    const auto silent = std::ranges::find_if_not(m_models, &LibraryEntry::statesItsSpace);
    if (silent != m_models.end()) {
        m_up = upAxisBox(present.spaceFor(silent->format()).isZUp);
        m_up->setToolTip(tr("For %1 files, which do not say.").arg(namesOfFormatsWithoutSpace()));
        form.addRow(tr("U&p"), m_up);
        connect(m_up, &QComboBox::currentIndexChanged, this, &KitScaleDialog::readSample);
    }
}

void KitScaleDialog::readSample() {
    const ImportSource source{m_sample->currentData().toString(),
                              {.isZUp = m_up && m_up->currentIndex() == 1}};
    m_comparison->setMessage(tr("Reading %1").arg(m_sample->currentText()));
    m_sampleSize.reset();
    showSize();
    m_reader.cancelAll();
    m_reader.run([source](const std::stop_token& stop) { return importFromPack(source, {.stop = stop}); },
                 [this](const Result<ImportedFile>& model) { showSample(model); });
}

void KitScaleDialog::showSample(const Result<ImportedFile>& model) {
    if (!model) {
        m_comparison->setMessage(model.error());
        return;
    }
    m_sampleSize = glm::max(visibleExtent(model->scene).size(), 0.0);
    showSize();
    m_comparison->setModel(*model);
}

void KitScaleDialog::showSize() {
    const Result<double> scale = m_scale->value();
    m_size->setText(scale && m_sampleSize ? sizeInWords(*m_sampleSize * *scale) : QString());
    if (scale) {
        m_comparison->setScale(*scale);
    }
}

} // namespace diorama
