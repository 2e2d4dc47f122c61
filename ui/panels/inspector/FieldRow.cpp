#include "ui/panels/inspector/FieldRow.h"

#include "core/evaluate/prefabs/Parts.h"
#include "ui/panels/inspector/Lines.h"
#include "ui/panels/inspector/OverrideMark.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/fields/ColorPicker.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Locks.h"
#include "ui/workspace/Workspace.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {
namespace {

Placement placementOf(Key key, Field field, const Value& value) {
    if (field == Field::Rotation) {
        return {.key = key, .rotation = std::get<glm::quat>(value)};
    }
    const auto vector = std::get<glm::vec3>(value);
    return field == Field::Scale ? Placement{.key = key, .scale = vector} : Placement{key, vector};
}

} // namespace

FieldRow::FieldRow(Workspace& workspace, Field field, const QString& label)
    : m_workspace(workspace), m_field(field), m_label(label.isEmpty() ? labelOf(field) : label),
      m_labelCell(new QWidget(this)), m_reset(iconButton("reset", tr("Reset %1").arg(m_label))),
      m_remark(plainLabel({}, this)) {
    tightLine(this);
    tightLine(m_labelCell);
    // One long label would leave no room for three numbers in another row.
    constexpr qsizetype longestLine = 13;
    const qsizetype gap = m_label.size() > longestLine ? m_label.lastIndexOf(u' ') : -1;
    QLabel* text = plainLabel(gap < 0 ? m_label : QString(m_label).replace(gap, 1, u'\n'));
    setRole(text, Role::Quiet);
    m_labelCell->layout()->addWidget(text);
    m_override = new OverrideMark(workspace, field, *text, m_label);
    setRole(m_remark, Role::Error);
    m_remark->setWordWrap(true);
    m_remark->setMinimumWidth(1);
    m_remark->hide();
    // Tab leads from field to field. The keyboard resets one by emptying it.
    m_reset->setFocusPolicy(Qt::NoFocus);
    m_reset->setIconSize({13, 13});
    m_reset->setFixedSize(20, 20);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        std::ranges::for_each(findChildren<TextField*>(), &TextField::abandon);
        reset();
    });
}

void FieldRow::addTo(QGridLayout& grid) {
    const int line = grid.rowCount();
    grid.addWidget(this, line, m_hasLabel ? 1 : 0, 1, m_hasLabel ? 1 : m_spansAll ? 3 : 2);
    grid.addWidget(m_labelCell, line, 0);
    grid.addWidget(m_reset, line, 2);
    grid.addWidget(m_override, line, 2);
    grid.addWidget(m_remark, line + 1, 0, 1, 3);
}

void FieldRow::spanAll() {
    spanLabel();
    hideReset();
    m_spansAll = true;
}

void FieldRow::orderTabs() {
    // Qt orders only widgets that take the keyboard.
    setFocusPolicy(Qt::TabFocus);
    QWidget* last = this;
    for (QWidget* control : findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->window() == window()) {
            setTabOrder(std::exchange(last, control), control);
        }
    }
    setFocusPolicy(Qt::NoFocus);
}

void FieldRow::addEditor(QWidget* editor, const QString& name) {
    editor->setAccessibleName(name.isEmpty() ? m_label : name);
    layout()->addWidget(editor);
    if (auto* text = qobject_cast<TextField*>(editor)) {
        watch(text, editor->accessibleName());
    }
}

void FieldRow::watch(TextField* text, const QString& name) {
    text->setAccessibleName(name);
    connect(text, &TextField::refused, this, &FieldRow::remark);
    connect(text, &TextField::escaped, this, [this] { remark({}); });
    connect(text, &TextField::finished, this, &FieldRow::edited);
    connect(text, &TextField::textEdited, this, [this] {
        if (m_remark->isVisible() && !draftNodes().isEmpty()) {
            remark({});
        }
    });
}

void FieldRow::addBesideLabel(QWidget* widget) {
    m_labelCell->layout()->addWidget(widget);
}

void FieldRow::follow(const InspectedNodes& subjects, KindSet kinds) {
    const Nodes nodes = ofKinds(subjects.samples, kinds);
    if (nodes.isEmpty() && isBusy()) {
        return;
    }
    m_subjects = subjects;
    m_kinds = kinds;
    const bool isShown = !nodes.isEmpty() && (present(nodes) || isBusy());
    if (!isShown && isAncestorOf(QApplication::focusWidget())) {
        // Otherwise Qt would pass the keyboard to the next field, and with it whatever is typed.
        QApplication::focusWidget()->clearFocus();
    }
    setVisible(isShown);
    m_labelCell->setVisible(isShown && m_hasLabel);
    const bool isOverridden = m_override->follow(subjects, isShown && !m_spansAll);
    m_reset->setVisible(isShown && !isOverridden && m_canReset && isEnabled() &&
                        std::ranges::any_of(nodes, [this](const Node* node) {
                            // On a part it would make an override, and looks like Revert.
                            return !isPart(*node) && node->value(m_field) != defaultOf(node->kind, m_field);
                        }));
}

bool FieldRow::isBusy() const {
    // A row stays in sight while it is busy. Most are hidden, and searching their children takes time.
    return !isHidden() && isBusyWithin(*this);
}

bool FieldRow::hasKeyboard() const {
    return isAncestorOf(QApplication::focusWidget()) ||
           std::ranges::any_of(findChildren<ColorPicker*>(), &QWidget::isVisible);
}

void FieldRow::finish() {
    std::ranges::for_each(findChildren<TextField*>(), &TextField::finish);
}

void FieldRow::remark(const QString& text) {
    m_remark->setText(text);
    m_remark->setVisible(!text.isEmpty());
}

void FieldRow::reset() {
    commit([this](const Node& node) { return defaultOf(node.kind, m_field); });
}

Nodes FieldRow::draftNodes() const {
    const Scene& scene = m_workspace.shown();
    Nodes nodes;
    for (const Node* shown : allNodes()) {
        const Key key = shown->key;
        const Node* node = key == environmentKey ? &scene.environment() : scene.find(key);
        if (node && hasField(node->kind, m_field)) {
            nodes.append(node);
        }
    }
    return nodes;
}

QList<Key> FieldRow::draftKeys() const {
    QList<Key> keys;
    std::ranges::transform(draftNodes(), std::back_inserter(keys), &Node::key);
    return keys;
}

std::optional<Edit> FieldRow::editFor(const Rule& rule) const {
    Place place;
    Batch sets;
    for (const Node* node : draftNodes()) {
        const Key key = node->key;
        const Value value = rule(*node);
        if (infoOf(m_field).group == FieldGroup::Transform) {
            place.placements.append(placementOf(key, m_field, value));
        } else if (!sets.edits.isEmpty() && std::get<Set>(sets.edits.last()).value == value) {
            std::get<Set>(sets.edits.last()).keys.append(key);
        } else {
            sets.edits.append(Set{{key}, m_field, value});
        }
    }
    if (sets.edits.isEmpty()) {
        return place.placements.isEmpty() ? std::optional<Edit>() : place;
    }
    return sets.edits.size() == 1 ? sets.edits.first() : sets;
}

void FieldRow::preview(const Rule& rule) {
    const auto edit = editFor(rule);
    if (auto allowed = edit ? checkLocks(m_workspace.shown(), *edit).edit : std::nullopt) {
        m_workspace.previews().show(std::move(*allowed));
    }
}

void FieldRow::cancelPreview() {
    m_workspace.previews().clear();
    emit edited();
}

void FieldRow::commit(const Rule& rule) {
    remark({});
    if (auto edit = editFor(rule)) {
        m_workspace.submit(std::move(*edit));
    } else {
        m_workspace.notices().post({tr("Nothing was changed: what you were editing has been deleted.")});
    }
    cancelPreview();
}

void FieldRow::commit(const Value& value) {
    commit(Rule([&](const Node&) { return value; }));
}

} // namespace diorama
