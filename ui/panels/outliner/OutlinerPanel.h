// The hierarchy of the scene, under a search field.
#pragma once

#include <QWidget>

namespace diorama {

class OutlineList;
class SearchField;
class Workspace;

class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinerPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Puts the keyboard in the search field.
    void startSearch();
    /// Opens the name of the node that was selected last for typing.
    void startRename();

    QSize sizeHint() const override { return {260, 320}; }

private:
    void steer(const QKeyEvent& key);

    Workspace& m_workspace;
    SearchField* m_search;
    OutlineList* m_list;
};

} // namespace diorama
