#include "ui/panels/inspector/InspectorPanel.h"

#include "ui/panels/inspector/FieldForm.h"
#include "ui/panels/inspector/LocalSize.h"
#include "ui/panels/inspector/PrefabSection.h"
#include "ui/panels/notes/ConversationView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QFocusEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {

InspectorPanel::InspectorPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_icon(new QToolButton), m_title(plainLabel()),
      m_form(new FieldForm(workspace)), m_prefab(new PrefabSection(workspace, *m_form)),
      m_throttle(
          *this, [this] { refresh(); }, Throttle::Clicks::CatchUp) {
    // A label would hold a pixmap, which follows neither the theme nor the screen's scale.
    m_icon->setFocusPolicy(Qt::NoFocus);
    m_icon->setAttribute(Qt::WA_TransparentForMouseEvents);
    setRole(m_title, Role::Heading);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_prefab);
    scroller->setFocusPolicy(Qt::ClickFocus);
    layOutPanel(*this, {m_icon, m_title}, *scroller);
    setFocusProxy(nullptr);

    const auto request = [this] { m_throttle.request(); };
    connect(&workspace.selection(), &Selection::changed, this, request);
    connect(&workspace.assets(), &AssetCache::arrived, this, request);
    connect(&workspace.assets(), &AssetCache::progressed, this, request);
    connect(&workspace.previews(), &Previews::changed, this, [this](const Patch& patch) {
        if (mayChangeWith(patch)) {
            m_throttle.request();
        }
    });
    connect(&workspace.people(), &People::readOnlyChanged, this, &InspectorPanel::refresh);
    connect(m_form, &FieldForm::edited, this, &InspectorPanel::refresh);
    refresh();
}

void InspectorPanel::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ShortcutFocusReason) {
        return;
    }
    m_throttle.flush();
    for (QWidget* widget : m_form->findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

bool InspectorPanel::mayChangeWith(const Patch& patch) const {
    if (m_subjects.isEmpty()) {
        return std::ranges::count(patch, environmentKey, &Change::key) > 0;
    }
    // A size depends on parents and children too.
    return m_subjects.size() <= maxMeasuredNodes || std::ranges::any_of(patch, [this](const Change& change) {
               return m_workspace.selection().contains(change.key());
           });
}

void InspectorPanel::refresh() {
    if (m_isRefreshing) {
        return;
    }
    const QScopedValueRollback isRefreshing(m_isRefreshing, true);
    enableForm();
    chooseSubjects();
    const Scene scene = m_workspace.previews().scene();
    Nodes nodes;
    for (Key key : std::as_const(m_subjects)) {
        if (const Node* node = scene.find(key)) {
            nodes.append(node);
        }
    }
    // The field stays, so that the rest of what is typed goes nowhere else, and counts if the node returns.
    FieldRow* stranded = nodes.isEmpty() && !m_subjects.isEmpty() ? m_form->busyRow() : nullptr;
    if (std::exchange(m_strandedRow, stranded) != stranded) {
        m_form->clearRemarks();
    }
    if (stranded) {
        stranded->remark(tr("What you are editing has been deleted."));
    } else {
        nodes = nodes.isEmpty() ? Nodes{&scene.environment()} : nodes;
        showTitle(nodes);
        m_prefab->follow(nodes);
        m_form->follow(InspectedNodes::of(scene, nodes));
    }
}

void InspectorPanel::enableForm() {
    const QList<Key>& keys = m_workspace.selection().keys();
    const bool onlyConverses = m_workspace.people().mayLeaveNotes() && keys.size() == 1 &&
                               m_workspace.shown().find(keys.first(), Kind::Note) != nullptr;
    m_form->setEnabled(!m_workspace.people().isReadOnly() || onlyConverses);
    if (std::exchange(m_onlyConverses, onlyConverses) != onlyConverses) {
        for (QWidget* part : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            part->setEnabled(!onlyConverses || part->findChild<ConversationView*>() != nullptr);
        }
    }
}

void InspectorPanel::chooseSubjects() {
    const QList<Key> selected = m_workspace.selection().keys();
    FieldRow* busy = m_form->busyRow();
    if (selected != m_subjects && !(busy && busy->hasKeyboard())) {
        if (busy) {
            busy->finish();
        }
        m_subjects = selected;
        m_form->clearRemarks();
    }
}

void InspectorPanel::showTitle(const Nodes& nodes) {
    const auto kind = agreed(nodes, [](const Node& node) { return node.kind; });
    m_icon->setIcon(kind ? iconOf(*kind) : icon("select"));
    m_title->setText(nodes.size() == 1 ? labelOf(*kind) : tr("%Ln objects", nullptr, int(nodes.size())));
}

} // namespace diorama
