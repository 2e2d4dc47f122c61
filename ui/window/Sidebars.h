// The panels on both sides of the stage, with the actions that reach them and a layout that is remembered.
#pragma once

#include <QSplitter>

class QTabWidget;

namespace diorama {

class Document;

class Sidebars : public QSplitter {
    Q_OBJECT

public:
    enum class Place { UpperLeft, LowerLeft, Right };

    Sidebars(Document& document, QWidget* stage);

    /// As a tab, with the action `panel.ID`. Panels get Alt+1, Alt+2 and so on as they are added.
    void addPanel(Place place, QWidget* panel, const QString& id, const QString& title);
    void saveLayout() const;

private:
    void addActions();
    /// Brings it into view, and gives it the keyboard.
    void reveal(QWidget* panel);
    void setPanelsShown(bool areShown);
    void resetLayout();
    void restoreLayout();

    Document& m_document;
    QSplitter* m_left;
    QTabWidget* m_upperLeft;
    QTabWidget* m_lowerLeft;
    QTabWidget* m_right;
    int m_panelCount = 0;
};

} // namespace diorama
