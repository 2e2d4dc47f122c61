// Brings a model from the library into the scene: once, or as a stamp.
#pragma once

#include "core/library/index/Entry.h"
#include "ui/import_export/ImportExportContext.h"

namespace diorama {

class ToolController;

class LibraryPlacement : public QObject {
    Q_OBJECT

public:
    LibraryPlacement(ImportExportContext& context, ToolController& tools);

    void add(const LibraryEntry& entry);
    /// For the one that is being stamped, it stops.
    void stamp(const LibraryEntry& entry);
    /// Reads the model that is being stamped again, as it would now come in differently.
    void renewStamp();

signals:
    /// Empty once nothing is being stamped.
    void picked(const QString& path);

private:
    void beginStamp(const LibraryEntry& entry);
    bool checkUsable(const LibraryEntry& entry) const;
    void setStamped(const LibraryEntry& entry);

    ImportExportContext& m_context;
    ToolController& m_tools;
    QString m_wanted;
    /// Its path is empty while nothing is being stamped.
    LibraryEntry m_stamped;
    /// By folder and format, so that a kit of OBJ files asks for its unit once.
    QHash<QString, SourceSpace> m_spaces;
};

} // namespace diorama
