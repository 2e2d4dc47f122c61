// Ada's window with one panel in it, worked through the window system's events. Ben is in the room too.
#pragma once

#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoloModel.h"
#include "ui/commands/SceneActions.h"
#include "ui/widgets/lists/RowList.h"
#include "ui/workspace/Workspace.h"

#include <QLineEdit>

namespace diorama::test {

inline constexpr Key house{1};
inline constexpr Key door{2};
inline constexpr Key roof{3};
inline constexpr Key tree{4};
inline constexpr Key bench{5};

/// `House(Door Roof) Tree Bench`
Scene street();
/// `Box 1` and so on, side by side.
Scene manyBoxes(int count);

class PanelDesk {
public:
    explicit PanelDesk(const Scene& scene);

    /// The window takes the widget, and has the Workspace's shortcuts.
    void show(QWidget* panel);
    /// Applies Ada's Edits, and lets the panels catch up.
    void settle();
    /// Lets the panels catch up, while Ada's Edits still wait.
    void catchUp();
    void asBen(Edit edit);
    void asAda(Edit edit);
    void select(const QList<Key>& keys);

    const Node& node(Key key) const { return *model.model().scene.find(key); }
    const Node& drawn(Key key) const { return *workspace.previews().scene().find(key); }
    const QList<Key>& selected() const { return workspace.selection().keys(); }
    qsizetype steps() const { return model.model().history.size(); }
    QString hierarchy() const { return outline(model.model().scene); }

    /// The one that is shown and has this accessible name, or null.
    QWidget* find(const QString& name) const;
    QLineEdit& field(const QString& name) const;
    /// Whether a label that is shown holds this text.
    bool says(const QString& text) const;
    RowList& list() const;
    QStringList rows() const;
    /// In the list's viewport. A negative `x` counts from the right.
    QPoint onRow(const QString& text, int x = 130, double height = 0.5) const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// As a quick typist does: no panel has time to catch up in between.
    void pressAtOnce(const QList<QKeyCombination>& keys);
    void type(const QString& text);
    /// Clicks the field, types over it and presses Enter.
    void enter(const QString& name, const QString& text);
    void click(QWidget* widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {});
    void clickRow(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void doubleClickRow(QPoint point);
    /// Presses and moves; `release` ends it.
    void drag(QWidget* widget, QPoint from, QPoint to);
    void release();
    /// Opens the list's context menu with the keyboard, and chooses from it.
    void chooseFromMenu(const QString& text);
    void chooseFromOpenMenu(const QString& text);

    SoloModel model;
    Workspace workspace{model};
    SceneActions sceneActions{workspace};
    QStringList notices;
    QWidget window;

private:
    QPoint m_pointer;
};

template <typename Panel>
struct DeskWith : PanelDesk {
    explicit DeskWith(const Scene& scene = street()) : PanelDesk(scene), panel(*new Panel(workspace)) {
        show(&panel);
    }

    Panel& panel;
};

} // namespace diorama::test
