#include "ui/panels/inspector/types/TypeRows.h"

#include "core/base/Text.h"
#include "ui/commands/types/TypeEditing.h"
#include "ui/panels/inspector/Lines.h"
#include "ui/panels/inspector/types/FieldCard.h"
#include "ui/panels/inspector/types/ItemEditor.h"
#include "ui/panels/inspector/types/ValuesRow.h"
#include "ui/panels/prefabs/ThingsMenu.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Workspace.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

IconRow::IconRow(Workspace& workspace) : FieldRow(workspace, Field::Icon) {
    constexpr int columns = 6;
    hideReset();
    auto* icons = new QWidget;
    auto* grid = new QGridLayout(icons);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    for (const FieldChoice& choice : choicesOf(field())) {
        const QString name = QString::fromUtf8(choice.name);
        QToolButton* button = iconButton({}, Text::tr(choice.label));
        button->setCheckable(true);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        connect(button, &QToolButton::clicked, this, [this, name] { commit(Value(name)); });
        m_buttons.append(button);
    }
    addEditor(icons);
}

bool IconRow::present(const Nodes& samples) {
    const std::optional<QString> chosen = agreedValue<QString>(samples);
    const QColor color(samples.first()->get<Color>(Field::Color).rgb());
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        const QString name = QString::fromUtf8(choicesOf(field())[size_t(index)].name);
        m_buttons[index]->setChecked(chosen == name);
        m_buttons[index]->setIcon(icon("type-" + name, chosen == name ? color : QColor()));
    }
    return true;
}

TypeModelRow::TypeModelRow(Workspace& workspace)
    : FieldRow(workspace, Field::Model), m_button(new QPushButton) {
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_button->setFocusPolicy(Qt::TabFocus);
    m_button->setToolTip(tr("Its markers are drawn as this prefab. It is not exported with them."));
    addEditor(m_button);
    QToolButton* pick = smallButton("eyedropper", tr("Pick an Object as the Model"));
    addEditor(pick, pick->text());
    pickTargetsBy(*pick, workspace, label(), [this, &workspace](Key thing, const NodeReference&) {
        giveModel(workspace, m_type, thing);
    });
    connect(m_button, &QPushButton::clicked, this, [this, &workspace] {
        menuOfThings(workspace.shown(), {}, this, [&workspace, type = m_type](Key thing) {
            giveModel(workspace, type, thing);
        })->popup(m_button->mapToGlobal(m_button->rect().bottomLeft()));
    });
}

bool TypeModelRow::present(const Nodes& samples) {
    m_type = samples.first()->key;
    m_button->setText(prefabButtonText(scene(), agreedValue<Key>(samples)));
    return subjects().all.size() == 1;
}

TypeFieldsRow::TypeFieldsRow(Workspace& workspace)
    : FieldRow(workspace, Field::Fields), m_column(tightColumn()),
      m_adder(new TextField([this](const QString& typed) { return add(typed.trimmed()); })) {
    spanAll();
    QLabel* heading = plainLabel(label());
    setRole(heading, Role::Heading);
    heading->setContentsMargins(0, 12, 0, 2);
    QVBoxLayout* all = tightColumn();
    all->setContentsMargins(0, 0, 4, 0);
    all->addWidget(heading);
    all->addLayout(m_column);
    all->addWidget(m_adder);
    static_cast<QBoxLayout*>(layout())->addLayout(all);
    m_adder->setPlaceholderText(tr("Add a field"));
    m_adder->setToolTip(tr("Type its name, such as health, and press Enter."));
    watch(m_adder, m_adder->placeholderText());
}

bool TypeFieldsRow::present(const Nodes& samples) {
    if (std::exchange(m_type, samples.first()->key) != m_type) {
        m_opened.clear();
    }
    const QList<TypeField> fields = fieldsOfType(*samples.first()).mid(0, maxListedFields);
    QStringList ids;
    for (const TypeField& each : fields) {
        ids.append(QString::number(quint64(m_type)) + u' ' + each.id);
    }
    const QWidgetList cards = keepLinesIn(*m_column, ids, [&](qsizetype index) {
        auto* card = new FieldCard(workspace(), m_type, fields[index].id);
        connect(card, &FieldCard::edited, this, &FieldRow::edited);
        connect(card, &FieldCard::openingAsked, this, [this, id = fields[index].id](bool isOpen) {
            m_opened = isOpen ? id : QString();
            emit edited();
        });
        return card;
    });
    for (qsizetype index = 0; index < fields.size(); ++index) {
        // A watcher could open none.
        static_cast<FieldCard*>(cards[index])
            ->present(fields[index], {.isOpen = fields[index].id == m_opened || !isEnabled(),
                                      .isFirst = index == 0,
                                      .isLast = index == fields.size() - 1});
    }
    m_adder->setVisible(isEnabled());
    m_adder->raise();
    orderTabs();
    return subjects().all.size() == 1;
}

Result<> TypeFieldsRow::add(const QString& name) {
    if (name.isEmpty()) {
        return {};
    }
    return addField(workspace(), m_type, name).map([this](const QString& id) {
        remark({});
        m_opened = id;
        emit edited();
    });
}

} // namespace diorama
