#include "ui/panels/history/HistoryPanel.h"

#include "ui/commands/HistoryCommands.h"
#include "ui/panels/history/CheckpointItems.h"
#include "ui/panels/history/HistoryList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/PastView.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

/// Those whose steps are newest.
constexpr qsizetype maxListedAuthors = 100;

QList<Person> latestAuthorsOf(const History& history) {
    QList<Person> authors;
    for (qsizetype row = history.size() - 1; row >= 0 && authors.size() < maxListedAuthors; --row) {
        if (const Person& author = history.at(row).step->author; !authors.contains(author)) {
            authors.append(author);
        }
    }
    std::ranges::stable_sort(authors, [](const Person& one, const Person& other) {
        return one.name.localeAwareCompare(other.name) < 0;
    });
    return authors;
}

} // namespace

HistoryPanel::HistoryPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_list(new HistoryList(workspace)) {
    // Not the menu's actions, whose meanings swap with a setting. They are enabled along with those.
    const auto button = [&](const QString& iconName, const QString& name, const char* id,
                            void (*run)(Workspace&)) {
        QToolButton* made = iconButton(iconName, name);
        const QAction* action = workspace.actions().find(id);
        made->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
        connect(made, &QToolButton::clicked, this, [this, run] { run(m_workspace); });
        return made;
    };
    QToolButton* back = button("undo", tr("Undo"), "edit.undo", undo);
    QToolButton* forward = button("redo", tr("Redo"), "edit.redo", redo);
    QToolButton* mine = button({}, tr("Undo Mine"), "edit.undoMine", undoMine);
    // Its text gives way in a narrow panel.
    mine->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    mine->setMinimumWidth(1);
    back->setToolTip(tr("Undo the last step, whoever made it"));
    mine->setToolTip(tr("Take back your own last step, and leave other people's"));

    QToolButton* checkpoints = iconButton("checkpoint", tr("Checkpoints"));
    auto* menu = new QMenu(checkpoints);
    checkpoints->setMenu(menu);
    checkpoints->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listCheckpoints(*menu); });

    QToolButton* filter = iconButton("filter", tr("Filter the Steps"));
    auto* filters = new QMenu(filter);
    filter->setMenu(filters);
    filter->setPopupMode(QToolButton::InstantPopup);
    connect(filters, &QMenu::aboutToShow, this, [this, filters] { listFilters(*filters); });
    QToolButton* play = button("play", tr("Play the History"), "history.play",
                               [](Workspace& own) { own.actions().find("history.play")->trigger(); });

    QVBoxLayout* column =
        layOutPanel(*this, {back, forward, mine, nullptr, filter, play, checkpoints}, *m_list);
    column->insertWidget(1, makeFilterStrip());
    column->addWidget(makeOldStepStrip());
}

QWidget* HistoryPanel::makeFilterStrip() {
    auto* strip = new QFrame(this);
    strip->setProperty("banner", "offer");
    QLabel* text = plainLabel();
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* clear = iconButton("close", tr("List All Steps"));
    connect(clear, &QToolButton::clicked, this, [this] {
        m_list->setPerson({});
        m_list->setFollowsSelection(false);
    });
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 0, 8, 0);
    row->addWidget(text, 1);
    row->addWidget(clear);
    connect(m_list, &HistoryList::filterChanged, strip, [this, strip, text] {
        const std::optional<Person>& person = m_list->person();
        strip->setVisible(person || m_list->followsSelection());
        text->setText(!person ? tr("Steps on the selection")
                      : m_list->followsSelection()
                          ? tr("Steps by %1 on the selection").arg(shownName(*person))
                          : tr("Steps by %1").arg(shownName(*person)));
    });
    strip->hide();
    return strip;
}

void HistoryPanel::listFilters(QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& text, bool isChecked, const std::function<void()>& run) {
        QAction* action = menu.addAction(withoutMnemonics(text), this, run);
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    add(tr("Only the Selected Objects"), m_list->followsSelection(),
        [this] { m_list->setFollowsSelection(!m_list->followsSelection()); });
    menu.addSeparator();
    add(tr("Everyone"), !m_list->person(), [this] { m_list->setPerson({}); });
    for (const Person& author : latestAuthorsOf(m_workspace.model().history)) {
        add(shownName(author), m_list->person() == author, [this, author] { m_list->setPerson(author); });
    }
}

/// It goes under the list, where its coming moves no row from under the pointer.
QWidget* HistoryPanel::makeOldStepStrip() {
    auto* strip = new QFrame(this);
    strip->setProperty("banner", "warning");
    QLabel* text = plainLabel(tr("The room is looking at an old step."));
    text->setWordWrap(true);
    auto* back = new QPushButton(tr("Go to Latest"));
    back->setAccessibleName(back->text());
    back->setFocusPolicy(Qt::TabFocus);
    connect(back, &QPushButton::clicked, this, [this] {
        m_workspace.pastView().end();
        m_workspace.submit(Jump{m_workspace.draft().history.head()});
    });
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(text, 1);
    row->addWidget(back);
    const auto follow = [this, strip] {
        const History& history = m_workspace.model().history;
        strip->setVisible(history.current() != history.head());
    };
    connect(&m_workspace, &Workspace::changed, strip, follow);
    follow();
    return strip;
}

void HistoryPanel::startCheckpoint() {
    const PastView& past = m_workspace.pastView();
    m_list->name(past.isShowing() ? past.stepId() : m_workspace.model().history.current());
}

void HistoryPanel::listCheckpoints(QMenu& menu) {
    const History& history = m_workspace.model().history;
    menu.clear();
    menu.addAction(icon("add"), tr("Name the Current Step"), this, &HistoryPanel::startCheckpoint)
        ->setEnabled(!history.current().isNull());
    menu.addSeparator();
    addCheckpointItems(menu, history, [this](StepId step) { m_list->lookAt(step); });
}

} // namespace diorama
