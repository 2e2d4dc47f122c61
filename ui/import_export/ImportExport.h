// All that comes into a window or leaves it as a model or a picture: the actions, the drops, and the news of
// assets that other members send.
#pragma once

#include "ui/import_export/Drops.h"
#include "ui/import_export/Exports.h"

#include <QPointer>
#include <QTimer>

namespace diorama {

class Session;

class ImportExport : public QObject {
    Q_OBJECT

public:
    /// `suggestPath` gives a file name after the scene's, for an extension.
    ImportExport(Workspace& workspace, QWidget* window, QWidget* viewport,
                 std::function<QString(const QString&)> suggestPath);

    TaskQueue& tasks() { return m_tasks; }
    ImportExportContext& context() { return m_context; }
    Exports& exports() { return m_exports; }

private:
    void addImportActions();
    void addExportActions();
    void followSession();

    TaskQueue m_tasks;
    ImportExportContext m_context;
    Drops m_drops;
    std::function<QString(const QString&)> m_suggestPath;
    /// Null if the workspace's model is no session.
    QPointer<Session> m_session;
    Exports m_exports;
    QTimer m_tidying;
};

} // namespace diorama
