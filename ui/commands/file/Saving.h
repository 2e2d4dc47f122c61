// Save and Save As, and the questions that keep work from being closed or written over.
#pragma once

#include <QObject>

#include <functional>

namespace diorama {

class Document;
class Exports;
class TaskQueue;

QString sceneFileFilter();
/// Where a file dialog begins: beside the present file, or the most recent one.
QString usualFolder(const Document& document);
/// A name after the scene's, in that folder.
QString suggestedPath(const Document& document, const QString& suffix);

class Saving : public QObject {
    Q_OBJECT

public:
    /// Runs only if all went well, and perhaps later.
    using Then = std::function<void()>;

    Saving(Document& document, QWidget* window);

    /// The window's imports, which are asked about before it leaves its scene.
    void setTasks(const TaskQueue& tasks) { m_tasks = &tasks; }
    /// Those that repeat on each save are waited for.
    void setExports(Exports& exports) { m_exports = &exports; }

    void save(const Then& then = {});
    void saveAs(const Then& then = {});

    /// Asks about an import that is still running, guests who would be cut off, and unsaved work.
    void whenFreeToLeave(const Then& then);
    /// Asks about guests alone.
    bool mayCutOffGuests();
    /// Asks about an import alone.
    bool mayStopImport();

signals:
    /// Before whatever was waiting for the save.
    void saved(bool isNewFile);

private:
    /// Says whether there are exports to wait for. Only then is `then` called.
    bool waitsForExports(const Then& then);
    void whenSaved(const Then& then);
    void afterAssets(const Then& then);
    void saveOverOwnFile(const Then& then);
    void write(const QString& path, const Then& then);

    Document& m_document;
    QWidget* m_window;
    const TaskQueue* m_tasks = nullptr;
    Exports* m_exports = nullptr;
};

} // namespace diorama
