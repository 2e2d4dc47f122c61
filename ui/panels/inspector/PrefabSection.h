// What the inspector says of a prefab, an instance or a part: a card above the fields that leads to the
// prefab, and under them an instance's overrides.
#pragma once

#include "ui/panels/inspector/InspectedNodes.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace diorama {

class OverrideList;
class Workspace;

class PrefabSection : public QWidget {
    Q_OBJECT

public:
    /// It takes the fields in between its two halves.
    PrefabSection(Workspace& workspace, QWidget& fields);

    void follow(const Nodes& nodes);

private:
    QString describe(const Nodes& nodes) const;
    void selectInstance();

    Workspace& m_workspace;
    QWidget* m_card;
    QLabel* m_words;
    QToolButton* m_edit;
    QToolButton* m_selectAll;
    QToolButton* m_selectOwn;
    QWidget* m_differences;
    QLabel* m_heading;
    QWidget* m_forAll;
    QToolButton* m_revertAll;
    OverrideList* m_list;
};

} // namespace diorama
