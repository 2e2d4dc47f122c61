#include "ui/dialogs/ConflictsDialog.h"

#include "ui/theme/Icons.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace diorama {

ConflictsDialog::ConflictsDialog(QWidget* parent)
    : Sheet(
          tr("Conflicts"),
          tr("Your offline work is in the room, except where someone else changed the same thing. There the "
             "room's version was kept."),
          parent),
      m_list(new QScrollArea) {
    m_list->setWidgetResizable(true);
    m_list->setFixedSize(600, 260);
    contents().addWidget(m_list);
    connect(addButton(tr("Use All Mine")), &QPushButton::clicked, this,
            [this] { emit mineChosen(0, m_count); });
    connect(addButton(tr("Keep the Room's")), &QPushButton::clicked, this, &QDialog::accept);
    connect(addDefaultButton(tr("Decide Later")), &QPushButton::clicked, this, &QDialog::reject);
}

void ConflictsDialog::setConflicts(const QList<Conflict>& conflicts) {
    // More come into view as these are settled.
    constexpr qsizetype maxRows = 200;
    m_count = conflicts.size();
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setColumnStretch(1, 1);
    grid->setAlignment(Qt::AlignTop);
    for (int row = 0; row < std::min(m_count, maxRows); ++row) {
        auto* kind = new QLabel;
        kind->setPixmap(iconOf(conflicts[row].node().kind).pixmap(QSize(18, 18), devicePixelRatio()));
        auto* button = new QPushButton(tr("Use Mine"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, row] { emit mineChosen(row, 1); });
        grid->addWidget(kind, row, 0);
        grid->addWidget(paragraph(conflicts[row].text()), row, 1);
        grid->addWidget(button, row, 2);
    }
    if (m_count > maxRows) {
        grid->addWidget(paragraph(tr("…and %n more", nullptr, int(m_count - maxRows))), maxRows, 1);
    }
    const int scrolled = m_list->verticalScrollBar()->value();
    // One of its buttons may be in the middle of its click.
    if (QWidget* old = m_list->takeWidget()) {
        old->deleteLater();
    }
    m_list->setWidget(rows);
    m_list->verticalScrollBar()->setValue(scrolled);
}

} // namespace diorama
