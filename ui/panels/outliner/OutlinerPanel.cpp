#include "ui/panels/outliner/OutlinerPanel.h"

#include "ui/panels/outliner/OutlineList.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPointer>
#include <QToolButton>

namespace diorama {
namespace {

/// While a prefab is opened the list holds only its nodes. This names it, and leads back out.
QWidget* makeOpenedHeading(Workspace& workspace) {
    auto* heading = new QToolButton;
    heading->setObjectName("openedPrefab");
    heading->setIcon(icon("chevronUp", Qt::white));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setToolTip(OutlinerPanel::tr("Stop editing this prefab"));
    heading->hide();
    const auto refresh = [heading, &workspace] {
        const Node* prefab = prefabOfOpened(workspace, openedInstance(workspace.previews()));
        heading->setVisible(prefab != nullptr);
        heading->setText(
            prefab ? withoutMnemonics(OutlinerPanel::tr("Prefab: %1").arg(displayName(*prefab).simplified()))
                   : QString());
    };
    QObject::connect(&workspace.previews(), &Previews::changed, heading, refresh);
    QObject::connect(&workspace.previews(), &Previews::openedChanged, heading, refresh);
    QObject::connect(heading, &QToolButton::clicked, &workspace, [&workspace] { closePrefab(workspace); });
    return heading;
}

} // namespace

OutlinerPanel::OutlinerPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace),
      m_search(new SearchField(tr("Search"), [this](QKeyEvent& key) { steer(key); })),
      m_list(new OutlineList(workspace)) {
    QToolButton* collapse = iconButton("chevronUp", tr("Collapse All"));
    m_search->setClearButtonEnabled(true);
    layOutPanel(*this, {m_search, collapse}, *m_list)->insertWidget(1, makeOpenedHeading(workspace));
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
