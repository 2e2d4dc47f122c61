// Materials as tiles that fill the width. It keeps its cursor, and a name being typed, with their material.
#pragma once

#include "core/base/Result.h"
#include "core/scene/Key.h"

#include <QListView>

#include <functional>

namespace diorama {

class MaterialListModel;
class TextField;
class Throttle;
class Workspace;

/// A drag of a swatch carries the material's key, in decimal.
inline constexpr auto materialMimeType = "application/x-diorama-material";

class SwatchGrid : public QListView {
    Q_OBJECT

public:
    explicit SwatchGrid(Workspace& workspace);

    MaterialListModel& materials() const { return m_list; }
    /// The one under the cursor, or `noKey`.
    Key current() const;
    /// Moves the cursor there, and scrolls to it.
    void setCurrent(Key key);
    /// Puts the cursor on the first that is found.
    void search(const QString& words);
    void startRenaming(std::function<void(Key, const QString&)> rename);

    /// Gives the quiet line under each name.
    void setCaptions(std::function<QString(Key)> captionOf) { m_captionOf = std::move(captionOf); }
    /// These keys go to `keyPressed`, and not to the window's shortcuts.
    void setOwnKeys(const QList<QKeyCombination>& keys) { m_ownKeys = keys; }

signals:
    void cursorMoved();
    /// By a click that did not drag.
    void chosen(diorama::Key key);
    void doubleChosen(diorama::Key key);
    void keyPressed(QKeyCombination key);
    /// The key is `noKey` between the tiles.
    void menuRequested(diorama::Key key, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class TilePainter;

    void catchUp();
    void placeField();
    void stopRenaming();

    MaterialListModel& m_list;
    Throttle* m_throttle;
    std::function<QString(Key)> m_captionOf;
    QList<QKeyCombination> m_ownKeys;
    Key m_current = noKey;
    Key m_pressed = noKey;
    QPoint m_pressedAt;
    TextField* m_field = nullptr;
    Key m_renamed = noKey;
};

} // namespace diorama
