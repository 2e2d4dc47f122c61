#include "ui/panels/inspector/PrefabSection.h"

#include "ui/commands/prefabs/PrefabCommands.h"
#include "ui/panels/inspector/OverrideList.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace diorama {
namespace {

QToolButton* makePlainButton(const QString& text, std::function<void()> run) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setProperty("plain", true);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, [button, run = std::move(run)] {
        finishTyping(*button->window());
        run();
    });
    return button;
}

/// The second goes under the first where both do not fit, as in a long translation.
QFormLayout* wrappingLine(QWidget* first, const QList<QWidget*>& second) {
    auto* rest = new QHBoxLayout;
    for (QWidget* widget : second) {
        rest->addWidget(widget);
    }
    rest->addStretch();
    auto* line = new QFormLayout;
    line->setRowWrapPolicy(QFormLayout::WrapLongRows);
    line->setSpacing(4);
    line->addRow(first, rest);
    return line;
}

} // namespace

PrefabSection::PrefabSection(Workspace& workspace, QWidget& fields)
    : m_workspace(workspace), m_card(new QFrame), m_words(plainLabel()), m_differences(new QWidget),
      m_heading(plainLabel()), m_forAll(new QWidget), m_list(new OverrideList(workspace)) {
    m_card->setObjectName("prefabCard");
    m_words->setWordWrap(true);
    m_words->setMinimumWidth(1);
    auto* card = new QVBoxLayout(m_card);
    card->setContentsMargins(16, 8, 16, 16);
    card->setSpacing(6);
    card->addWidget(m_words);
    m_edit = makePlainButton(tr("Edit Prefab"), [&workspace] { editSelectedPrefab(workspace); });
    m_selectAll = makePlainButton(tr("Select Instances"),
                                  [&workspace] { selectInstances(workspace, selectedPrefabs(workspace)); });
    m_selectOwn = makePlainButton(tr("Select Its Instance"), [this] { selectInstance(); });
    card->addLayout(wrappingLine(m_edit, {m_selectAll, m_selectOwn}));

    setRole(m_heading, Role::Heading);
    m_heading->setContentsMargins(8, 0, 0, 0);
    m_revertAll = makePlainButton(tr("Revert All"), [&workspace] { revertSelection(workspace); });
    m_revertAll->setToolTip(tr("Children that were added stay."));
    QToolButton* applyAll = makePlainButton(tr("Apply All"), [&workspace] { applySelection(workspace); });
    m_forAll->setLayout(wrappingLine(m_revertAll, {applyAll}));
    m_forAll->layout()->setContentsMargins(8, 0, 4, 0);
    auto* differences = new QVBoxLayout(m_differences);
    differences->setContentsMargins(4, 0, 4, 12);
    differences->setSpacing(4);
    differences->addWidget(m_heading);
    differences->addWidget(m_list);
    differences->addWidget(m_forAll);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : {m_card, &fields, m_differences}) {
        column->addWidget(widget);
    }
    column->addStretch(1);
}

void PrefabSection::follow(const Nodes& nodes) {
    const QString words = describe(nodes);
    const bool mayEdit = !m_workspace.people().isReadOnly();
    const bool hasPrefab = !words.isEmpty() && !selectedPrefabs(m_workspace).isEmpty();
    const bool isOfPart = isPart(*nodes.last());
    m_card->setVisible(!words.isEmpty());
    m_words->setText(words);
    m_edit->setVisible(hasPrefab && mayEdit);
    m_selectAll->setVisible(hasPrefab && !isOfPart);
    m_selectOwn->setVisible(isOfPart);

    const int count = m_list->follow(nodes.size() == 1 ? nodes.first()->key : noKey);
    m_differences->setVisible(count > 0);
    m_heading->setText(tr("Overrides (%L1)").arg(count));
    m_forAll->setVisible(mayEdit);
    m_revertAll->setEnabled(isOfPart || nodes.first()->has(Field::Overrides));
}

QString PrefabSection::describe(const Nodes& nodes) const {
    const Scene& shown = m_workspace.shown();
    if (nodes.size() > 1) {
        return std::ranges::any_of(nodes, [](const Node* node) { return isPart(*node); })
                   ? tr("A change to a part stays in its own instance.")
                   : QString();
    }
    const Node* node = shown.find(nodes.first()->key);
    if (node && node->kind == Kind::Prefab) {
        return tr("This prefab has %Ln instance(s).", nullptr, int(instanceCount(m_workspace, node->key)));
    }
    const Node* instance = nearestInstance(shown, nodes.first()->key);
    if (!node || !instance) {
        return {};
    }
    const Node* prefab = shown.find(instance->get<Key>(Field::Prefab), Kind::Prefab);
    if (!prefab) {
        return tr("This instance is empty, because its prefab is gone.");
    }
    const QString name = displayName(*prefab).left(80);
    const QString origin = instance == node ? tr("An instance of the prefab “%1”.").arg(name)
                                            : tr("A part of the prefab “%1”.").arg(name);
    const QString outer = displayName(instanceAround(shown, *node)).left(80);
    return isPart(*node) ? origin + u' ' + tr("A change here is to “%1” alone.").arg(outer) : origin;
}

void PrefabSection::selectInstance() {
    QList<Key> instances;
    for (Key key : m_workspace.selection().keys()) {
        if (const Node* node = m_workspace.shown().find(key)) {
            instances.append(instanceAround(m_workspace.shown(), *node).key);
        }
    }
    m_workspace.selection().set(instances);
}

} // namespace diorama
