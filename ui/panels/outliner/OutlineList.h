// The outliner's list. It shows the scene as it is drawn, so one's own Edits are in it before they are
// settled.
#pragma once

#include "ui/panels/outliner/OutlineModel.h"
#include "ui/panels/outliner/OutlineMoves.h"
#include "ui/widgets/Throttle.h"
#include "ui/widgets/lists/RowList.h"
#include "ui/workspace/TargetPicking.h"

namespace diorama {

class Workspace;

class OutlineList : public RowList {
    Q_OBJECT

public:
    static constexpr int indentStep = 16;

    explicit OutlineList(Workspace& workspace);

    void search(const QString& text);
    void selectFound();
    /// Without the parents that are shown dimmed. Nothing unless there is a search.
    std::optional<QList<Key>> found();
    /// Takes the keyboard, and selects the first row that was found.
    void enter();
    void rename(Key key);
    void collapseAll();

protected:
    void paintRow(RowPainter& painter, int row) const override;
    QString emptyText() const override;
    void goTo(int row, Qt::KeyboardModifiers modifiers) override;
    bool takesKey(const QKeyEvent& key) const override;
    void actOnKey(const QKeyEvent& key, int row) override;
    void press(int row, const QMouseEvent& event) override;
    void openMenu(int row, QPoint onScreen) override;

    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// From the press on a row to the release.
    struct Drag {
        QPoint start;
        QPoint pointer;
        Key pressed = noKey;
        /// Empty until the pointer has gone far enough.
        QSet<Key> moving;
        std::optional<Drop> drop;
        int restingTicks = 0;
    };

    const Scene& scene() const;
    /// While it is on, a click or Enter answers it, and the selection stays.
    TargetPicking& picking() const;
    int indentOf(int depth) const;
    /// Where the row's icon begins.
    int iconLeft(int row) const;
    void catchUp();
    void followSelection();
    void select(const QList<Key>& keys);
    void choose(int row, Qt::KeyboardModifiers modifiers);
    void setOpen(int row, bool isOpen, bool isAllInside);
    void stepSideways(int row, bool isInwards, Qt::KeyboardModifiers modifiers);
    void moveSelection(Direction direction);
    void moveTo(const QList<Key>& keys, InsertionPoint point);

    void aimDrag();
    void tickDrag();
    void endDrag();

    Workspace& m_workspace;
    OutlineModel m_model;
    Throttle m_throttle;
    /// Where a range that is selected with Shift begins.
    Key m_anchor = noKey;

    Key m_active = noKey;
    Key m_vanishedActive = noKey;
    qsizetype m_selectedCount = 0;
    Key m_toReveal = noKey;

    std::optional<Drag> m_drag;
    QTimer m_dragTimer;
};

} // namespace diorama
