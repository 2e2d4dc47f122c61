#include "ui/help/ManualWindow.h"

#include "ui/help/Manual.h"
#include "ui/help/PageView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>
#include <QTreeWidget>

namespace diorama {
namespace {

QTreeWidgetItem* makeEntryRow(const QString& text, const QUrl& place) {
    auto* row = new QTreeWidgetItem({text});
    row->setToolTip(0, plainToolTip(text));
    row->setData(0, Qt::UserRole, place);
    return row;
}

QUrl placeOfRow(const QTreeWidgetItem& row) {
    return row.data(0, Qt::UserRole).toUrl();
}

} // namespace

void ManualWindow::present(QWidget& owner, const QString& page) {
    auto* window = owner.findChild<ManualWindow*>();
    if (!window) {
        window = new ManualWindow(owner);
    }
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show();
    window->raise();
    window->activateWindow();
    if (!page.isEmpty() || window->m_view->page().isEmpty()) {
        window->m_view->goTo(page.isEmpty() ? manualContents().first().place : manualUrl(page));
    }
}

ManualWindow::ManualWindow(QWidget& owner)
    : QWidget(&owner, Qt::Window), m_view(new PageView), m_list(new QTreeWidget),
      m_search(new SearchField(tr("Search the manual"), [this](QKeyEvent& key) { steer(key); })),
      m_nothingFound(plainLabel(tr("No page has these words."))) {
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowTitle(tr("Diorama Manual"));
    m_view->setAccessibleName(windowTitle());
    m_view->setFrameShape(QFrame::NoFrame);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSidebar());
    row->addWidget(m_view, 1);
    resize(QSize(1140, 800).boundedTo(screen()->availableSize() * 0.9));

    connect(m_view, &PageView::moved, this, &ManualWindow::followPage);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::list);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ManualWindow::open);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(QKeySequence("Ctrl+W"), this, this, &QWidget::close);
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
    list();
    m_search->setFocus();
}

QWidget* ManualWindow::makeSidebar() {
    QToolButton* back = iconButton("back", tr("Go Back"));
    QToolButton* forward = iconButton("forward", tr("Go Forward"));
    back->setShortcut(QKeySequence("Alt+Left"));
    forward->setShortcut(QKeySequence("Alt+Right"));
    connect(back, &QToolButton::clicked, m_view, &PageView::backward);
    connect(forward, &QToolButton::clicked, m_view, &PageView::forward);
    connect(m_view, &PageView::moved, this, [this, back, forward] {
        back->setEnabled(m_view->canGoBack());
        forward->setEnabled(m_view->canGoForward());
    });
    m_list->setAccessibleName(tr("Contents"));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(14);
    setRole(m_nothingFound, Role::Quiet);
    m_nothingFound->setAlignment(Qt::AlignCenter);
    m_nothingFound->setWordWrap(true);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_nothingFound);
    auto* sidebar = new QFrame;
    sidebar->setObjectName("manualSidebar");
    sidebar->setFixedWidth(280);
    layOutPanel(*sidebar, {back, forward, m_search}, *m_list);
    return sidebar;
}

void ManualWindow::list() {
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_search->text().trimmed().isEmpty() ? listContents() : listFound();
    m_nothingFound->setVisible(m_list->topLevelItemCount() == 0);
    m_view->highlight(m_search->text());
}

void ManualWindow::listContents() {
    QString lastGroup;
    for (const auto& [title, place, group] : manualContents()) {
        if (std::exchange(lastGroup, group) != group && !group.isEmpty()) {
            auto* heading = new QTreeWidgetItem(m_list, {group});
            QFont bold = font();
            bold.setWeight(QFont::DemiBold);
            heading->setFont(0, bold);
            heading->setFlags(Qt::NoItemFlags);
            heading->setSizeHint(0, {0, fontMetrics().height() * 5 / 2});
            heading->setData(0, Qt::TextAlignmentRole, int(Qt::AlignBottom));
        }
        m_list->addTopLevelItem(makeEntryRow(title, place));
    }
    followPage();
}

void ManualWindow::listFound() {
    if (!m_index) {
        m_index.emplace();
    }
    for (const ManualIndex::Section& section : m_index->find(m_search->text())) {
        const bool isTitle = section.heading == section.page;
        m_list->addTopLevelItem(
            makeEntryRow(isTitle ? section.page : section.page + " › " + section.heading, section.place));
    }
}

void ManualWindow::open(const QTreeWidgetItem* item) {
    if (item) {
        m_view->goTo(placeOfRow(*item));
        m_view->revealHighlight();
    }
}

void ManualWindow::steer(QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape && m_search->text().isEmpty()) {
        close();
    } else if (key.key() == Qt::Key_Escape) {
        m_search->clear();
    } else if (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown) {
        QCoreApplication::sendEvent(m_view, &key);
    } else if (!m_list->currentItem()) {
        m_list->setCurrentItem(m_list->topLevelItem(0));
    } else {
        QKeyEvent move(QEvent::KeyPress, key.key() == Qt::Key_Up ? Qt::Key_Up : Qt::Key_Down, Qt::NoModifier);
        QCoreApplication::sendEvent(m_list, &move);
    }
}

/// The contents mark the page that is shown, and list its sections under it.
void ManualWindow::followPage() {
    if (!m_search->text().trimmed().isEmpty()) {
        return;
    }
    const QSignalBlocker blocker(m_list);
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        const bool isShown = !row->isDisabled() && placeOfRow(*row) == m_view->page();
        if (isShown && row->childCount() == 0) {
            for (const auto& [block, anchor] : headingsIn(*m_view->document())) {
                if (block.blockFormat().headingLevel() == 2) {
                    row->addChild(makeEntryRow(block.text(), m_view->page().resolved(QUrl(u'#' + anchor))));
                }
            }
        }
        if (isShown && !row->isExpanded()) {
            m_list->setCurrentItem(row);
        }
        row->setExpanded(isShown);
    }
}

} // namespace diorama
