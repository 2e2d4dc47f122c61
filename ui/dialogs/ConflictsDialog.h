// Where offline work and the room's disagreed, with "Use Mine" beside each. It does not block the window.
// It is accepted once the person is done with all of them, and rejected to come back later.
#pragma once

#include "core/edit/Conflict.h"
#include "ui/dialogs/Sheet.h"

class QScrollArea;

namespace diorama {

class ConflictsDialog : public Sheet {
    Q_OBJECT

public:
    explicit ConflictsDialog(QWidget* parent);

    void setConflicts(const QList<Conflict>& conflicts);

signals:
    /// `count` conflicts, from that row on.
    void mineChosen(qsizetype row, qsizetype count);

private:
    QScrollArea* m_list;
    qsizetype m_count = 0;
};

} // namespace diorama
