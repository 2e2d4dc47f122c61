#include "ui/window/prefabs/Breadcrumb.h"

#include "ui/widgets/PlainText.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace diorama {

Breadcrumb::Breadcrumb(Workspace& workspace, QWidget& window, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_trail(new QHBoxLayout), m_remark(plainLabel()),
      m_edit(new QPushButton(tr("Edit Prefab"))), m_done(new QPushButton(tr("Done"))) {
    setObjectName("breadcrumb");
    setFixedHeight(fontMetrics().height() + 20);
    // However long the names, they must not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remark->installEventFilter(this);
    window.installEventFilter(this);
    m_trail->setSpacing(2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(10);
    row->addLayout(m_trail);
    row->addWidget(m_remark, 1);
    for (QPushButton* button : {m_edit, m_done}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(m_edit, &QPushButton::clicked, this,
            [&workspace] { workspace.actions().find("prefab.edit")->trigger(); });
    connect(m_done, &QPushButton::clicked, this, [&workspace] { closePrefab(workspace); });

    connect(&workspace.previews(), &Previews::changed, this, &Breadcrumb::refresh);
    connect(&workspace.previews(), &Previews::openedChanged, this, &Breadcrumb::refresh);
    connect(&workspace.selection(), &Selection::changed, this, &Breadcrumb::refresh);
    connect(&workspace.people(), &People::claimsChanged, this, &Breadcrumb::refresh);
    connect(&workspace.people(), &People::readOnlyChanged, this, &Breadcrumb::refresh);
    refresh();
}

bool Breadcrumb::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_remark && event->type() == QEvent::Resize) {
        showRemark();
    } else if (event->type() == QEvent::KeyPress) {
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            key.key() == Qt::Key_Escape && !key.isAutoRepeat()) {
            closePrefab(m_workspace);
        }
    }
    return false;
}

void Breadcrumb::refresh() {
    QStringList names{tr("Scene")};
    for (Key instance : m_workspace.evaluated().opened()) {
        names.append(displayName(*prefabOfOpened(m_workspace, instance)));
    }
    if (std::exchange(m_names, names) != names) {
        showTrail(names);
    }
    const bool isOpened = names.size() > 1;
    const QString text = isOpened ? aboutOpened() : aboutSelection();
    if (std::exchange(m_remarkText, text) != text) {
        m_remark->setToolTip(plainToolTip(text));
        showRemark();
    }
    const Node* instance = nearestInstance(m_workspace.shown(), m_workspace.selection().active());
    m_edit->setVisible(instance && m_workspace.shown().contains(instance->get<Key>(Field::Prefab)) &&
                       !m_workspace.people().isReadOnly());
    m_done->setVisible(isOpened);
    setVisible(m_workspace.shown().hasPrefabs());
}

void Breadcrumb::showTrail(const QStringList& names) {
    while (const std::unique_ptr<QLayoutItem> item{m_trail->takeAt(0)}) {
        // It may be the one that was clicked.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    setProperty("opened", names.size() > 1);
    for (QWidget* widget : QList<QWidget*>{this, m_remark, m_edit, m_done}) {
        style()->unpolish(widget);
        style()->polish(widget);
    }
    constexpr int longestName = 150;
    for (qsizetype depth = 0; depth < names.size(); ++depth) {
        auto* step = new QToolButton;
        step->setText(withoutMnemonics(
            fontMetrics().elidedText(names[depth].simplified(), Qt::ElideRight, longestName)));
        step->setFocusPolicy(Qt::TabFocus);
        step->setEnabled(depth + 1 < names.size());
        connect(step, &QToolButton::clicked, this, [this, depth] { closePrefabsTo(m_workspace, depth); });
        if (depth > 0) {
            m_trail->addWidget(plainLabel(QStringLiteral("›")));
        }
        m_trail->addWidget(step);
    }
    update();
}

void Breadcrumb::showRemark() {
    m_remark->setText(fontMetrics().elidedText(m_remarkText.simplified(), Qt::ElideRight, m_remark->width()));
}

QString Breadcrumb::aboutOpened() const {
    const Key prefab = prefabOfOpened(m_workspace, m_workspace.evaluated().opened().last())->key;
    const auto count = int(instanceCount(m_workspace, prefab));
    const QString reach = count == 1 ? tr("You are editing the prefab, which has only this instance.")
                                     : tr("Editing here changes all %L1 instances.").arg(count);
    QStringList names;
    for (const Other& other : m_workspace.people().others()) {
        if (const Node* theirs = prefabEditedBy(m_workspace, other); theirs && theirs->key == prefab) {
            names.append(shownName(other.person));
        }
    }
    return names.isEmpty()
               ? reach
               : reach + u' ' + tr("Also editing it: %1").arg(QLocale().createSeparatedList(names));
}

QString Breadcrumb::aboutSelection() const {
    const Scene& shown = m_workspace.shown();
    const Node* node = shown.find(m_workspace.selection().active());
    if (node && isPart(*node)) {
        return m_workspace.selection().keys().size() > 1
                   ? tr("A change to a part stays in its own instance.")
                   : tr("A change to this part stays in “%1” alone.")
                         .arg(displayName(instanceAround(shown, *node)));
    }
    if (!node || node->kind != Kind::Instance || m_workspace.selection().keys().size() > 1) {
        return {};
    }
    const Node* prefab = shown.find(node->get<Key>(Field::Prefab), Kind::Prefab);
    return prefab ? tr("An instance of “%1”. Double-click a part to change it here alone.")
                        .arg(displayName(*prefab))
                  : tr("Its prefab is gone.");
}

} // namespace diorama
