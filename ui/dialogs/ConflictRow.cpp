#include "ui/dialogs/ConflictRow.h"

#include "core/edit/merge/ConflictText.h"
#include "ui/dialogs/ConflictWords.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace diorama {

ConflictRow::ConflictRow(const Conflict& conflict, const Scene& scene)
    : m_answer(new QStackedWidget), m_verdict(plainLabel(tr("Settled"))) {
    auto* kind = new QToolButton;
    kind->setIcon(iconOf(conflict.node().kind));
    kind->setAutoRaise(true);
    kind->setAccessibleName(tr("Show the Object"));
    kind->setToolTip(kind->accessibleName());
    connect(kind, &QToolButton::clicked, this, &ConflictRow::clicked);

    auto* lines = new QVBoxLayout;
    lines->setSpacing(1);
    for (const QString& text : {conflictText(conflict, scene), detailsOf(conflict, scene)}) {
        if (!text.isEmpty()) {
            QLabel* line = plainLabel(text);
            line->setWordWrap(true);
            // A long name without spaces must not push the buttons out of sight.
            line->setMinimumWidth(1);
            line->setCursor(Qt::PointingHandCursor);
            if (lines->count() > 0) {
                setRole(line, Role::Quiet);
            }
            lines->addWidget(line);
        }
    }

    const ConflictWords words = wordsFor({conflict});
    auto* buttons = new QWidget;
    auto* pair = new QHBoxLayout(buttons);
    pair->setContentsMargins({});
    for (const bool usesMine : {false, true}) {
        auto* button = new QPushButton(usesMine ? words.use : words.keep);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this,
                [this, usesMine, verdict = usesMine ? words.used : words.kept] {
                    // From a button that hides, the keyboard would go on to the next row's, and scroll there.
                    setFocus();
                    emit answered(usesMine);
                    if (m_answer->currentWidget() == m_verdict) {
                        m_verdict->setText(verdict);
                    }
                });
        pair->addWidget(button);
    }
    setRole(m_verdict, Role::Quiet);
    m_verdict->setAlignment(Qt::AlignCenter);
    m_answer->addWidget(buttons);
    m_answer->addWidget(m_verdict);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 8, 4);
    row->addWidget(kind);
    row->addLayout(lines, 1);
    row->addWidget(m_answer, 0, Qt::AlignVCenter);
}

void ConflictRow::setOpen(bool isOpen) {
    m_answer->setCurrentIndex(isOpen ? 0 : 1);
    if (isOpen) {
        m_verdict->setText(tr("Settled"));
    }
}

void ConflictRow::mousePressEvent(QMouseEvent* event) {
    // The second click of two on a button falls on what has taken its place.
    if (event->button() == Qt::LeftButton && event->pos().x() < m_answer->x()) {
        emit clicked();
    }
}

} // namespace diorama
