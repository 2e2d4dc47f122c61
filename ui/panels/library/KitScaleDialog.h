// Asks for the scale of a kit, suggests one, and shows what it does to a model beside a person.
#pragma once

#include "core/base/JobRunner.h"
#include "core/library/KitScales.h"
#include "core/library/ScaleSuggestion.h"
#include "ui/dialogs/DialogFrame.h"

#include <glm/ext/vector_double3.hpp>

class QComboBox;

namespace diorama {

class FigureComparison;
class NumberBox;
struct ImportedFile;

class KitScaleDialog : public DialogFrame {
    Q_OBJECT

public:
    /// There must be a model. The one at `shownPath`, if that is among them, is shown first.
    KitScaleDialog(const QString& folder, const QList<LibraryEntry>& models, const QString& shownPath,
                   QWidget* parent);
    ~KitScaleDialog() override;

    /// Once it is accepted. Empty if the kit is to have no scale of its own.
    std::optional<KitScale> chosen() const;

private:
    void addUpRow(QFormLayout& form, const KitScale& present);
    void readSample();
    void showSample(const Result<ImportedFile>& model);
    void showSize();

    QString m_folder;
    QList<LibraryEntry> m_models;
    FigureComparison* m_comparison;
    QComboBox* m_sample;
    NumberBox* m_scale = nullptr;
    /// Null if all the models say which way is up.
    QComboBox* m_up = nullptr;
    QLabel* m_size;
    /// Of the sample, at a scale of 1.
    std::optional<glm::dvec3> m_sampleSize;
    bool m_isRemoved = false;
    JobRunner m_reader;
};

} // namespace diorama
