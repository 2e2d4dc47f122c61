#include "ui/panels/inspector/PropertiesRow.h"

#include "core/scene/types/TypedValues.h"
#include "ui/panels/inspector/OverrideMark.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QHash>
#include <QToolButton>

namespace diorama {
namespace {

qsizetype indexOfName(const QList<Properties::Entry>& entries, const QString& name) {
    return std::ranges::find(entries, name, &Properties::Entry::name) - entries.begin();
}

/// Tab goes on to the property's value, as Enter does. That field is made only when the name is accepted.
class PropertyNameField : public TextField {
public:
    using TextField::TextField;

protected:
    bool focusNextPrevChild(bool isNext) override {
        if (isNext && isModified()) {
            finish();
        }
        return !hasFocus() || TextField::focusNextPrevChild(isNext);
    }
};

} // namespace

PropertiesRow::PropertiesRow(Workspace& workspace)
    : FieldRow(workspace, Field::Properties), m_column(new QVBoxLayout),
      m_adder(new PropertyNameField([this](const QString& typed) { return add(typed.trimmed()); })) {
    spanLabel();
    hideReset();
    static_cast<QBoxLayout*>(layout())->addLayout(m_column);
    m_column->setSpacing(4);
    m_column->addWidget(m_adder);
    m_adder->setPlaceholderText(tr("Add a property"));
    m_adder->setToolTip(tr("Your own values for a game engine to read. They are exported as glTF extras."));
    watch(m_adder, m_adder->placeholderText());
    overrideMark().markOnly([this](const QString& entry) {
        return std::ranges::none_of(subjects().samples, [&](const Node* node) {
            return fieldWithId(typeFieldsOf(scene(), *node), entry) != nullptr;
        });
    });
}

bool PropertiesRow::present(const Nodes& samples) {
    const auto holdingOf = [](const Node& node) {
        return std::pair(node.get<Key>(Field::Type), node.get<Properties>(Field::Properties));
    };
    const Nodes nodes = agreed(samples, holdingOf) ? samples : allNodes();
    QStringList names;
    // Nothing where they differ.
    QHash<QString, std::optional<QString>> values;
    QHash<QString, qsizetype> holders;
    std::pair<Key, Properties> last;
    Entries entries;
    for (const Node* node : nodes) {
        if (const auto holding = holdingOf(*node); std::exchange(last, holding) != holding) {
            entries = holding.second.entries();
            entries.removeIf([fields = typeFieldsOf(scene(), *node)](const Properties::Entry& entry) {
                return fieldWithId(fields, entry.name) != nullptr;
            });
            entries = entries.mid(0, maxListedProperties);
        }
        for (const auto& [name, value] : std::as_const(entries)) {
            if (holders[name]++ == 0) {
                names.append(name);
                values.insert(name, value);
            } else if (values.value(name) != value) {
                values[name].reset();
            }
        }
    }
    keepLines(names.mid(0, maxListedProperties));
    for (const Line& line : std::as_const(m_lines)) {
        const auto value = holders.value(line.name) == nodes.size() ? values.value(line.name) : std::nullopt;
        line.valueField->present(value.value_or(QString()));
        line.valueField->setPlaceholderText(value ? tr("Value") : tr("Mixed"));
    }
    m_adder->setVisible(isEnabled());
    return isEnabled() || !m_lines.isEmpty();
}

void PropertiesRow::keepLines(const QStringList& names) {
    QList<Line> unused = std::exchange(m_lines, {});
    for (const QString& name : names) {
        const qsizetype index = std::ranges::find(unused, name, &Line::name) - unused.begin();
        m_lines.append(index < unused.size() ? unused.takeAt(index) : makeLine(name));
    }
    for (const Line& line : std::as_const(unused)) {
        if (line.nameField->isBusy() || line.valueField->isBusy()) {
            m_lines.append(line);
            continue;
        }
        if (line.widget->isAncestorOf(window()->focusWidget())) {
            m_adder->setFocus();
        }
        m_column->removeWidget(line.widget);
        line.widget->hide();
        line.widget->deleteLater();
    }
    for (int index = 0; index < m_lines.size(); ++index) {
        if (QWidget* widget = m_lines[index].widget; m_column->indexOf(widget) != index) {
            m_column->removeWidget(widget);
            m_column->insertWidget(index, widget);
            widget->show();
        }
    }
}

PropertiesRow::Line PropertiesRow::makeLine(const QString& name) {
    const Line line{
        name, new QWidget(this),
        new PropertyNameField([this, name](const QString& typed) { return rename(name, typed.trimmed()); }),
        new TextField([this, name](const QString& typed) { return setValue(name, typed.trimmed()); })};
    QToolButton* remove = iconButton("close", tr("Remove Property"));
    remove->setFocusPolicy(Qt::NoFocus);
    remove->setIconSize({13, 13});
    connect(remove, &QToolButton::clicked, this, [this, name] { rename(name, {}); });
    auto* cells = new QHBoxLayout(line.widget);
    cells->setContentsMargins({});
    cells->setSpacing(3);
    cells->addWidget(line.nameField, 2);
    cells->addWidget(line.valueField, 3);
    cells->addWidget(remove);
    line.nameField->present(name);
    line.valueField->setMaxLength(maxPropertiesBytes);
    watch(line.nameField, tr("Name of %1").arg(name));
    watch(line.valueField, tr("Value of %1").arg(name));

    // Qt puts a new widget at the end of the whole window's tab order.
    setTabOrder(m_lines.isEmpty() ? m_adder : m_lines.last().valueField, line.nameField);
    if (m_lines.isEmpty()) {
        setTabOrder(line.nameField, m_adder);
    }
    setTabOrder(line.nameField, line.valueField);
    return line;
}

Result<> PropertiesRow::change(const QString& name, bool isRenaming,
                               const std::function<void(Entries&)>& alter) {
    const Nodes nodes = draftNodes();
    if (nodes.isEmpty()) {
        // That says why nothing was changed.
        commit(Value(Properties()));
        return {};
    }
    QList<Set> sets;
    Amend renaming;
    for (const Node* node : nodes) {
        // With several types selected, one node's loose property may be another's value.
        if (fieldWithId(typeFieldsOf(workspace().shown(), *node), name)) {
            return checkLoose(name);
        }
        const auto before = node->get<Properties>(field());
        Entries entries = before.entries();
        alter(entries);
        const Result<Properties> after = Properties::fromEntries(entries);
        if (!after) {
            return failure(tr("Nothing was changed: %1.").arg(after.error()));
        }
        if (isRenaming) {
            renaming.patch.append({share(*node), share(node->with(field(), *after))});
            continue;
        }
        // Just this entry travels, so what someone else does to another one meanwhile stays.
        const Value entry = Properties().withEntriesOf(*after, {name}).value_or(*after);
        if (sets.isEmpty() || sets.last().value != entry) {
            sets.append({{}, field(), entry, name});
        }
        sets.last().keys.append(node->key);
    }
    remark({});
    // An Amend goes entry by entry too, and leaves a renamed one in its line, where a Set would put it last.
    workspace().submit(isRenaming         ? Edit(renaming)
                       : sets.size() == 1 ? Edit(sets.first())
                                          : Batch{QList<Edit>(sets.begin(), sets.end())});
    cancelPreview();
    return {};
}

Result<> PropertiesRow::checkLoose(const QString& name) const {
    for (const Node* node : draftNodes()) {
        const QList<TypeField> fields = typeFieldsOf(workspace().shown(), *node);
        if (const TypeField* taken = fieldMeantBy(fields, name)) {
            return failure(tr("Nothing was changed: that name belongs to the field “%1” of %2.")
                               .arg(taken->name, displayName(*typeOf(workspace().shown(), *node))));
        }
    }
    return {};
}

Result<> PropertiesRow::setValue(const QString& name, const QString& value) {
    return change(name, false, [&](Entries& entries) {
        const qsizetype index = indexOfName(entries, name);
        entries.resize(std::max(entries.size(), index + 1));
        entries[index] = {name, value};
    });
}

Result<> PropertiesRow::rename(const QString& name, const QString& newName) {
    if (Result<> loose = checkLoose(newName); !loose) {
        return loose;
    }
    return change(name, !newName.isEmpty(),
                  [&](Entries& entries) {
                      if (const qsizetype index = indexOfName(entries, name); index < entries.size()) {
                          newName.isEmpty() ? entries.removeAt(index) : void(entries[index].name = newName);
                      }
                  })
        .map([&] { focusValue(newName); });
}

Result<> PropertiesRow::add(const QString& name) {
    if (Result<> loose = checkLoose(name); !loose || name.isEmpty()) {
        return loose;
    }
    return change(name, false,
                  [&](Entries& entries) {
                      if (indexOfName(entries, name) == entries.size()) {
                          entries.append({name, {}});
                      }
                  })
        .map([&] { focusValue(name); });
}

void PropertiesRow::focusValue(const QString& name) {
    const auto line = std::ranges::find(m_lines, name, &Line::name);
    if (line != m_lines.end() && hasKeyboard()) {
        line->valueField->setFocus();
    }
}

} // namespace diorama
