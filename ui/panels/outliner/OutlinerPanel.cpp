#include "ui/panels/outliner/OutlinerPanel.h"

#include "ui/panels/outliner/OutlineList.h"
#include "ui/widgets/Controls.h"
#include "ui/workspace/Workspace.h"

#include <QKeyEvent>
#include <QPointer>
#include <QToolButton>

namespace diorama {

OutlinerPanel::OutlinerPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace),
      m_search(new SearchField(tr("Search"), [this](QKeyEvent& key) { steer(key); })),
      m_list(new OutlineList(workspace)) {
    QToolButton* collapse = iconButton("chevronUp", tr("Collapse All"));
    m_search->setClearButtonEnabled(true);
    layOutPanel(*this, {m_search, collapse}, *m_list);
    connect(m_search, &QLineEdit::textChanged, m_list, &OutlineList::search);
    connect(collapse, &QToolButton::clicked, m_list, &OutlineList::collapseAll);
    workspace.selection().setScope([self = QPointer(this)] {
        return self && self->isAncestorOf(self->window()->focusWidget()) ? self->m_list->found()
                                                                         : std::nullopt;
    });
}

void OutlinerPanel::startSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void OutlinerPanel::startRename() {
    m_list->rename(m_workspace.selection().active());
}

void OutlinerPanel::steer(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape) {
        m_search->clear();
        m_list->setFocus();
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        m_list->selectFound();
    } else if (key.key() == Qt::Key_Down) {
        m_list->enter();
    }
}

} // namespace diorama
