#include "ui/panels/inspector/types/FieldCard.h"

#include "core/authoring/types/Types.h"
#include "ui/panels/inspector/Lines.h"
#include "ui/panels/inspector/types/ValueEditor.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/Expression.h"
#include "ui/widgets/fields/SmallEditors.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include <cmath>

namespace diorama {

FieldCard::FieldCard(Workspace& workspace, Key type, QString id)
    : m_workspace(workspace), m_type(type), m_id(std::move(id)), m_settings(new QWidget),
      m_form(new QFormLayout(m_settings)), m_isList(new MixedCheckBox), m_remark(remarkLabel()) {
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(makeHead());
    column->addWidget(m_settings);
    column->addWidget(m_remark);
    m_form->setContentsMargins(27, 0, 0, 8);
    m_form->setSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    m_choices = makeChoices();
    m_range = makeRange();
    m_default = new ValueEditor(workspace, [this](const ValueChange& ofValue) {
        return changeField(m_workspace, m_type, m_id,
                           [&](TypeField& field) { field.givenDefault = ofValue(field.defaultValue()); });
    });
    m_help = makeText(
        [this](const QString& typed) { return change([&](TypeField& field) { field.help = typed; }); });
    m_help->setAccessibleName(tr("Help"));
    m_isList->setAccessibleName(tr("List"));
    m_isList->setToolTip(tr("Each object has any number of these values."));
    addSetting(tr("Choices"), m_choices);
    addSetting(tr("Range"), m_range);
    addSetting(tr("List"), m_isList);
    addSetting(tr("Default"), m_default);
    addSetting(tr("Help"), m_help);
    m_form->addRow(makeButtons());
    connect(m_default, &ValueEditor::edited, this, &FieldCard::edited);
    connect(m_isList, &QCheckBox::clicked, this, [this](bool isList) {
        change([&](TypeField& field) {
            field.isList = isList;
            field = withFittingDefault(field);
        });
    });
}

QWidget* FieldCard::makeHead() {
    m_opener = smallButton("chevronRight", tr("Settings"));
    m_name = makeText(
        [this](const QString& typed) { return change([&](TypeField& field) { field.name = typed; }); });
    m_valueType = new WheellessComboBox;
    for (int type = 0; type <= int(lastValueType); ++type) {
        m_valueType->addItem(labelOf(ValueType(type)));
    }
    auto* head = new QWidget;
    QHBoxLayout* line = tightLine(head);
    line->addWidget(m_opener);
    line->addWidget(m_name, 1);
    line->addWidget(m_valueType, 1);
    connect(m_opener, &QToolButton::clicked, this, [this] {
        finishTyping(*window());
        emit openingAsked(!m_isOpen);
    });
    connect(m_valueType, &QComboBox::activated, this,
            [this](int index) { chooseValueType(ValueType(index)); });
    return head;
}

QWidget* FieldCard::makeRange() {
    m_minimum = makeText([this](const QString& typed) { return setBound(&TypeField::minimum, typed); });
    m_maximum = makeText([this](const QString& typed) { return setBound(&TypeField::maximum, typed); });
    m_minimum->setPlaceholderText(tr("Least"));
    m_maximum->setPlaceholderText(tr("Most"));
    auto* range = new QWidget;
    QHBoxLayout* line = tightLine(range);
    for (TextField* bound : {m_minimum, m_maximum}) {
        bound->setAccessibleName(bound->placeholderText());
        line->addWidget(bound);
    }
    return range;
}

QWidget* FieldCard::makeChoices() {
    m_choiceLines = tightColumn();
    m_choiceAdder = makeText([this](const QString& typed) { return addChoice(typed); });
    m_choiceAdder->setPlaceholderText(tr("Add a choice"));
    m_choiceAdder->setAccessibleName(m_choiceAdder->placeholderText());
    auto* choices = new QWidget;
    QVBoxLayout* column = tightColumn(choices);
    column->addLayout(m_choiceLines);
    column->addWidget(m_choiceAdder);
    return choices;
}

QWidget* FieldCard::makeChoiceLine(const QString& id) {
    TextField* name = makeText([this, id](const QString& typed) {
        return change([&](TypeField& field) {
            for (TypeChoice& choice : field.choices) {
                choice.name = choice.id == id ? typed : choice.name;
            }
        });
    });
    QToolButton* remove = smallButton("close", tr("Remove Choice"));
    connect(remove, &QToolButton::clicked, this, [this, id] {
        change([&](TypeField& field) {
            field.choices.removeIf([&](const TypeChoice& choice) { return choice.id == id; });
            field = withFittingDefault(field);
        });
    });
    auto* line = new QWidget;
    tightLine(line)->addWidget(name);
    line->layout()->addWidget(remove);
    return line;
}

QWidget* FieldCard::makeButtons() {
    m_up = smallButton("chevronUp", tr("Move Up"));
    m_down = smallButton("chevronDown", tr("Move Down"));
    QToolButton* remove = smallButton("delete", tr("Remove Field"));
    auto* buttons = new QWidget;
    QHBoxLayout* line = tightLine(buttons);
    line->addStretch();
    for (QToolButton* button : {m_up, m_down, remove}) {
        line->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, button, remove] {
            finishTyping(*this);
            button == remove ? removeField(m_workspace, m_type, m_id)
                             : moveField(m_workspace, m_type, m_id, button == m_up ? -1 : 1);
            emit edited();
        });
    }
    return buttons;
}

void FieldCard::addSetting(const QString& label, QWidget* editor) {
    QLabel* text = plainLabel(label);
    setRole(text, Role::Quiet);
    text->setFixedHeight(24);
    m_form->addRow(text, editor);
}

TextField* FieldCard::makeText(const std::function<Result<>(const QString&)>& accept) {
    auto* text = new TextField([accept](const QString& typed) { return accept(typed.trimmed()); });
    connect(text, &TextField::refused, this,
            [this](const QString& reason) { showRemark(*m_remark, reason); });
    connect(text, &TextField::escaped, this, [this] { showRemark(*m_remark, {}); });
    connect(text, &TextField::finished, this, &FieldCard::edited);
    return text;
}

void FieldCard::present(const TypeField& field, Standing standing) {
    m_field = field;
    m_isOpen = standing.isOpen;
    m_awaitsChoice = m_awaitsChoice && m_isOpen && field.type != ValueType::Choice;
    m_opener->setIcon(icon(m_isOpen ? "chevronDown" : "chevronRight"));
    m_opener->setAccessibleName(tr("Settings of %1").arg(field.name));
    m_name->present(field.name);
    m_name->setAccessibleName(tr("Name of %1").arg(field.name));
    m_valueType->setCurrentIndex(int(m_awaitsChoice ? ValueType::Choice : field.type));
    m_valueType->setAccessibleName(tr("Kind of %1").arg(field.name));
    m_up->setEnabled(!standing.isFirst);
    m_down->setEnabled(!standing.isLast);
    m_settings->setVisible(m_isOpen);
    if (m_isOpen) {
        presentSettings(field);
    }
}

void FieldCard::presentSettings(const TypeField& field) {
    const ValueType type = m_awaitsChoice ? ValueType::Choice : field.type;
    const auto showSetting = [this](QWidget* editor, bool isShown) {
        editor->setVisible(isShown);
        m_form->labelForField(editor)->setVisible(isShown);
    };
    showSetting(m_choices, type == ValueType::Choice);
    showSetting(m_range, type == ValueType::Integer || type == ValueType::Number);
    showSetting(m_default, type != ValueType::Node && !m_awaitsChoice);
    const auto boundText = [](std::optional<double> bound) {
        return bound ? typedValueText({}, {}, jsonOfNumber(*bound)) : QString();
    };
    m_minimum->present(boundText(field.minimum));
    m_maximum->present(boundText(field.maximum));
    m_isList->present(field.isList);
    m_default->present({}, field, tr("Default"), field.defaultValue(), false);
    m_help->present(field.help);

    QStringList ids;
    std::ranges::transform(field.choices.mid(0, maxListedItems), std::back_inserter(ids), &TypeChoice::id);
    const QWidgetList lines =
        keepLinesIn(*m_choiceLines, ids, [&](qsizetype index) { return makeChoiceLine(ids[index]); });
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& name = field.choices[index].name;
        lines[index]->findChild<TextField*>()->present(name);
        lines[index]->findChild<TextField*>()->setAccessibleName(tr("Choice %1").arg(name));
        lines[index]->findChild<QToolButton*>()->setAccessibleName(tr("Remove %1").arg(name));
        lines[index]->findChild<QToolButton*>()->setEnabled(field.choices.size() > 1);
    }
    m_choiceAdder->raise();
}

Result<> FieldCard::change(const FieldChange& change) {
    Result<> result = changeField(m_workspace, m_type, m_id, change);
    showRemark(*m_remark, result ? QString() : result.error());
    emit edited();
    return result;
}

void FieldCard::chooseValueType(ValueType type) {
    m_awaitsChoice = type == ValueType::Choice && m_field.type != type;
    if (m_awaitsChoice) {
        emit openingAsked(true);
        m_choiceAdder->setFocus();
    } else {
        change([&](TypeField& field) { field = withValueType(field, type); });
    }
}

Result<> FieldCard::setBound(std::optional<double> TypeField::*bound, const QString& typed) {
    if (typed.isEmpty()) {
        return change([&](TypeField& field) { (field.*bound).reset(); });
    }
    return readExpression(typed, Unit::None).and_then([&](Adjustment adjustment) -> Result<> {
        const double number = (m_field.*bound).value_or(0) * adjustment.factor + adjustment.offset;
        if (!std::isfinite(number)) {
            return failure(tr("That number is too large."));
        }
        return change([&](TypeField& field) { field.*bound = number; });
    });
}

Result<> FieldCard::addChoice(const QString& name) {
    if (name.isEmpty()) {
        return {};
    }
    return change(
        [&](TypeField& field) { field = withValueType(withChoice(field, name), ValueType::Choice); });
}

} // namespace diorama
