// Gives a kit its scale from the Library panel, and offers to when a new folder's models look the wrong size.
#pragma once

#include "core/base/JobRunner.h"
#include "core/library/index/Entry.h"
#include "ui/import_export/ImportExportContext.h"

namespace diorama {

class KitScaling : public QObject {
    Q_OBJECT

public:
    explicit KitScaling(ImportExportContext& context) : m_context(context) {}

    /// Opens the dialog, with the model at `shownPath` in it if one is given.
    void choose(const QString& folder, const QString& shownPath = {});
    /// For a folder that has been indexed. Says nothing if it has a scale, or seems to need none.
    void offer(const QString& folder);

signals:
    void changed();

private:
    void withModelsOf(const QString& folder, const QString& wantedPath,
                      const std::function<void(const QList<LibraryEntry>&)>& use);
    void ask(const QString& folder, const QList<LibraryEntry>& models, const QString& shownPath);

    ImportExportContext& m_context;
    JobRunner m_reader;
};

} // namespace diorama
