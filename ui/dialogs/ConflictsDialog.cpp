#include "ui/dialogs/ConflictsDialog.h"

#include "ui/dialogs/ConflictRow.h"
#include "ui/dialogs/ConflictWords.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSet>

namespace diorama {
namespace {

constexpr qsizetype conflictsListedAtOnce = 100;

} // namespace

ConflictsDialog::ConflictsDialog(QWidget* parent)
    : DialogFrame(tr("Conflicts"), {}, parent), m_explanation(paragraph()), m_column(new QVBoxLayout),
      m_more(new QPushButton), m_useAll(addButton({})), m_rowLimit(conflictsListedAtOnce) {
    setRole(m_explanation, Role::Quiet);
    contents().addWidget(m_explanation);

    auto* rows = new QWidget;
    auto* page = new QVBoxLayout(rows);
    page->setContentsMargins({});
    m_column->setSpacing(2);
    page->addLayout(m_column);
    page->addWidget(m_more, 0, Qt::AlignHCenter);
    page->addStretch();
    auto* list = new QScrollArea;
    list->setWidgetResizable(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedSize(680, 200);
    list->setWidget(rows);
    contents().addWidget(list);

    m_more->setAutoDefault(false);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_rowLimit += conflictsListedAtOnce;
        addRows();
    });
    connect(m_useAll, &QPushButton::clicked, this, [this] { emit answered(Resolve::usingMine(m_open)); });
    connect(addButton(tr("Keep All as They Are")), &QPushButton::clicked, this,
            [this] { emit answered(Resolve::keepingTheirs(m_open)); });
    QPushButton* later = addDefaultButton(tr("Decide Later"));
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    later->setFocus();
}

void ConflictsDialog::setConflicts(const QList<Conflict>& conflicts, const Scene& scene) {
    m_open = conflicts;
    m_scene = scene;
    const ConflictWords words = wordsFor(conflicts);
    m_useAll->setText(words.useAll);
    // Another text might take another number of lines, and move the rows.
    if (m_explanation->text().isEmpty()) {
        m_explanation->setText(words.explanation);
    }
    QSet<ConflictId> open;
    for (const Conflict& conflict : conflicts) {
        open.insert(conflict.id);
    }
    for (const auto& [id, row] : m_rows.asKeyValueRange()) {
        row->setOpen(open.contains(id));
    }
    addRows();
}

void ConflictsDialog::addRows() {
    int unlisted = 0;
    for (const Conflict& conflict : std::as_const(m_open)) {
        if (m_rows.contains(conflict.id)) {
            continue;
        }
        if (m_rows.size() >= m_rowLimit) {
            ++unlisted;
            continue;
        }
        auto* row = new ConflictRow(conflict, m_scene);
        connect(row, &ConflictRow::clicked, this, [this, conflict] { emit objectChosen(conflict.node()); });
        connect(row, &ConflictRow::answered, this, [this, id = conflict.id](bool usesMine) {
            emit answered(Resolve{{id}, usesMine});
        });
        m_rows.insert(conflict.id, row);
        m_column->addWidget(row);
    }
    m_more->setText(tr("Show More (%L1)").arg(unlisted));
    m_more->setVisible(unlisted > 0);
}

} // namespace diorama
