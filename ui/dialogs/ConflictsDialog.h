// Where offline work, or a file, disagreed with the room. It does not block the window, and closing it
// settles nothing.
#pragma once

#include "core/edit/Edit.h"
#include "ui/dialogs/DialogFrame.h"

#include <QMap>

namespace diorama {

class ConflictRow;

class ConflictsDialog : public DialogFrame {
    Q_OBJECT

public:
    explicit ConflictsDialog(QWidget* parent);

    /// Those that are open. The row of one that no longer is stays where it was, and new ones go at the end.
    void setConflicts(const QList<Conflict>& conflicts, const Scene& scene);

signals:
    void answered(const diorama::Resolve& resolve);
    void objectChosen(const diorama::Node& node);

private:
    void addRows();

    QLabel* m_explanation;
    QVBoxLayout* m_column;
    QPushButton* m_more;
    QPushButton* m_useAll;
    QList<Conflict> m_open;
    Scene m_scene;
    QMap<ConflictId, ConflictRow*> m_rows;
    qsizetype m_rowLimit;
};

} // namespace diorama
