// The window that Help opens: the manual's contents or what a search has found, beside a page.
#pragma once

#include "ui/help/ManualIndex.h"

#include <QWidget>

#include <optional>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace diorama {

class PageView;

class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the one that `owner` has, or makes it. `page` is as for `manualUrl`. Without one, the window
    /// stays at the page that was last read.
    static void present(QWidget& owner, const QString& page = {});

private:
    explicit ManualWindow(QWidget& owner);

    QWidget* makeSidebar();
    void list();
    void listContents();
    void listFound();
    void open(const QTreeWidgetItem* item);
    void steer(QKeyEvent& key);
    void followPage();

    PageView* m_view;
    QTreeWidget* m_list;
    QLineEdit* m_search;
    QLabel* m_nothingFound;
    /// Made at the first search.
    std::optional<ManualIndex> m_index;
};

} // namespace diorama
