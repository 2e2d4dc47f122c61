#include "ui/panels/inspector/types/GameRows.h"

#include "core/base/Text.h"
#include "core/evaluate/Collision.h"
#include "core/scene/Hierarchy.h"
#include "ui/commands/types/TypeActions.h"
#include "ui/commands/types/TypeEditing.h"
#include "ui/panels/inspector/Lines.h"
#include "ui/panels/inspector/LocalSize.h"
#include "ui/panels/inspector/types/ItemEditor.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/SmallEditors.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

bool CollisionRow::present(const Nodes& samples) {
    const auto inheritedBy = [this](const Node& node) {
        const Node* parent = scene().find(node.parent);
        return parent ? collisionOf(scene(), *parent) : Collision::None;
    };
    const std::optional<Collision> inherited =
        subjects().all.size() <= maxMeasuredNodes ? agreed(allNodes(), inheritedBy) : std::nullopt;
    box().setItemText(0, inherited ? tr("Inherited: %1").arg(box().itemText(int(*inherited) + 1))
                                   : Text::tr(choicesOf(field()).front().label));
    return ChoiceRow::present(samples);
}

TypeRow::TypeRow(Workspace& workspace)
    : FieldRow(workspace, Field::Type), m_box(new WheellessComboBox),
      m_edit(iconButton("rename", tr("Edit the Type"))) {
    addEditor(m_box);
    addEditor(m_edit, m_edit->text());
    hideReset();
    connect(m_box, &QComboBox::activated, this, &TypeRow::choose);
    connect(m_edit, &QToolButton::clicked, this,
            [this, &workspace] { workspace.selection().set({Key{m_box->currentData().toULongLong()}}); });
}

bool TypeRow::present(const Nodes& samples) {
    if (const QList<NodeRef> types = sortedTypes(scene()); std::exchange(m_listed, types) != types) {
        m_box->clear();
        m_box->addItem(tr("None"), quint64(noKey));
        for (const NodeRef& type : types) {
            m_box->addItem(iconOfType(*type), displayName(*type).simplified().left(80), quint64(type->key));
        }
        m_box->addItem(icon("add"), tr("New Type…"));
    }
    const std::optional<Key> key = agreedValue<Key>(samples);
    const int index = key ? m_box->findData(quint64(*key)) : -1;
    m_box->setPlaceholderText(key ? tr("Deleted") : tr("Mixed"));
    m_box->setCurrentIndex(index);
    m_edit->setVisible(index > 0);
    return true;
}

void TypeRow::choose(int index) {
    if (const QVariant type = m_box->itemData(index); type.isValid()) {
        assignType(workspace(), draftKeys(), Key{type.toULongLong()});
    } else {
        askForNewType(workspace(), draftKeys(), window());
    }
    emit edited();
}

ReferrersRow::ReferrersRow(Workspace& workspace)
    : FieldRow(workspace, Field::Type), m_heading(plainLabel(tr("Pointed at by"))), m_column(tightColumn()),
      m_more(plainLabel()) {
    spanAll();
    setRole(m_heading, Role::Quiet);
    setRole(m_more, Role::Quiet);
    QVBoxLayout* all = tightColumn();
    all->setContentsMargins(0, 4, 24, 0);
    all->addWidget(m_heading);
    all->addLayout(m_column);
    all->addWidget(m_more);
    static_cast<QBoxLayout*>(layout())->addLayout(all);
}

bool ReferrersRow::present(const Nodes& samples) {
    const Key target = samples.first()->key;
    const QList<Key> holders =
        subjects().all.size() == 1 ? scene().possibleReferrersOf(target) : QList<Key>();
    QList<HeldReference> held;
    QStringList ids;
    qsizetype asked = 0;
    for (; asked < holders.size() && held.size() < maxListedReferrers; ++asked) {
        for (const HeldReference& each : referencesFrom(scene(), *scene().find(holders[asked]))) {
            const QString id = QString::number(quint64(each.holder)) + u' ' + each.field.id;
            // One in a definition is listed by the parts that come from it.
            if (each.target == target && !ids.contains(id) && prefabAround(scene(), each.holder) == noKey) {
                held.append(each);
                ids.append(id);
            }
        }
    }
    const QWidgetList lines = keepLinesIn(*m_column, ids, [&](qsizetype index) {
        auto* button = new QPushButton;
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setStyleSheet("QPushButton { padding: 3px 5px; text-align: left; }");
        connect(button, &QPushButton::clicked, this,
                [this, holder = held[index].holder] { goToNode(workspace(), holder); });
        return button;
    });
    for (qsizetype index = 0; index < held.size(); ++index) {
        const Node& holder = *scene().find(held[index].holder);
        const QString text = displayName(holder).simplified().left(80) + " · " + held[index].field.name;
        auto* button = static_cast<QPushButton*>(lines[index]);
        button->setText(withoutMnemonics(text));
        button->setAccessibleName(text);
        button->setIcon(iconOfType(*typeOf(scene(), holder)));
    }
    showRemark(*m_more,
               asked < holders.size() ? tr("and %Ln more", nullptr, int(holders.size() - asked)) : QString());
    orderTabs();
    return !held.isEmpty();
}

} // namespace diorama
