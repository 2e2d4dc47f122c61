// The model library in one window: search, thumbnails, the folders, and how the indexing stands.
#pragma once

#include "core/library/Library.h"
#include "ui/panels/library/KitScaling.h"
#include "ui/panels/library/LibraryListModel.h"
#include "ui/panels/library/LibraryPlacement.h"
#include "ui/panels/library/WindowVisibility.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace diorama {

class LibraryGridView;

class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds its own actions to the workspace's.
    LibraryPanel(ImportExportContext& context, ToolController& tools);
    ~LibraryPanel() override;

    Library& library() { return m_library; }
    void addFolder(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addActions();
    QWidget* makeEmptyPage();
    QWidget* makeFooter();
    void fillFolderMenu(QMenu& menu);
    void popUpModelMenu(const LibraryEntry& entry, QPoint globalPosition);
    void addScaleChoices(QMenu& menu, const LibraryEntry& entry);
    void steer(QKeyEvent& key);
    void follow();
    void showState();

    ImportExportContext& m_context;
    Library m_library;
    WindowVisibility m_visibility;
    LibraryListModel m_list;
    LibraryPlacement m_placement;
    KitScaling m_scaling;
    /// Those that this window has added, until they are indexed.
    QStringList m_newFolders;
    quint64 m_shownRevision = 0;
    QTimer m_refreshRest;
    QLineEdit* m_search;
    LibraryGridView* m_view;
    QStackedWidget* m_pages;
    QLabel* m_emptyText;
    QPushButton* m_emptyButton;
    QProgressBar* m_bar;
    QLabel* m_progress;
    QLabel* m_role;
};

} // namespace diorama
