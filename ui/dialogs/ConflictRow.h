// One conflict in the Conflicts dialog. It keeps its size once it is settled, so that no other row moves.
#pragma once

#include "core/edit/merge/Conflict.h"

#include <QFrame>

class QLabel;
class QStackedWidget;

namespace diorama {

class ConflictRow : public QFrame {
    Q_OBJECT

public:
    ConflictRow(const Conflict& conflict, const Scene& scene);

    void setOpen(bool isOpen);

signals:
    void clicked();
    void answered(bool usesMine);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Its two buttons, or else what became of it.
    QStackedWidget* m_answer;
    QLabel* m_verdict;
};

} // namespace diorama
