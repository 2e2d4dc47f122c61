// Gives a scene back the view and the exports that it had when it was last open on this machine.
#pragma once

#include "ui/window/RememberedScene.h"

#include <QTimer>

namespace diorama {

class Document;
class Exports;

class SceneMemory : public QObject {
public:
    SceneMemory(Document& document, Exports& exports);
    ~SceneMemory() override;

    /// Repeats the exports that this machine has for the file that was just saved.
    void exportSaved(bool isNewFile);

private:
    /// Empty for a scene that has neither a file nor a room with a name.
    QString presentName() const;
    void showAnotherScene();
    void followName();
    void takeName();
    void recall();
    void showView(const RememberedScene& scene);
    void store();

    Document& m_document;
    Exports& m_exports;
    /// What the scene is remembered by.
    QString m_name;
    /// What repeated on each save under the name before, and whether that was a file's.
    QList<Export> m_leftBehind;
    bool m_hadFile = false;
    /// A scene's file may become known only after it is shown. The file's view then replaces this one, unless
    /// the user has moved on from it.
    std::optional<Viewpoint> m_openingView;
    /// From then on a new name is one that the user gave it, and what was remembered by that is another
    /// scene's.
    bool m_hasBeenSaved = false;
    bool m_isStale = false;
    /// Otherwise the stored ones are kept, since another window on the scene may have changed them.
    bool m_areExportsStale = false;
    QTimer m_pause;
};

} // namespace diorama
