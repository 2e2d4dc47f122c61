#include "ui/panels/inspector/OverrideList.h"

#include "core/edit/AddressWords.h"
#include "core/scene/types/TypedValues.h"
#include "ui/widgets/lists/RowPainter.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace diorama {
namespace {

bool hasReadableValue(const PartOverride& override) {
    return override.field != Field::Removed && !kindNamedBy(override.field) &&
           !std::holds_alternative<AssetName>(override.value);
}

} // namespace

void OverrideModel::show(const Evaluator& draft, Key instance) {
    QList<Row> rows;
    if (draft.shown().find(instance, Kind::Instance)) {
        for (const ListedOverride& listed : overridesAt(draft, instance)) {
            rows.append({listed});
        }
        for (Key child : childrenAddedTo(draft, instance)) {
            rows.append({{}, draft.shown().shared(child)});
        }
    }
    if (rows.isEmpty() && m_rows.isEmpty()) {
        return;
    }
    reflow([&] {
        m_shown = draft.shown();
        m_rows = rows;
        return m_rows.size();
    });
}

QString OverrideModel::subjectAt(int row) const {
    const auto& [listed, child] = at(row);
    if (!at(row).canBeApplied()) {
        return tr("A part that is gone");
    }
    return displayName(child ? *child : *listed->original);
}

QString OverrideModel::changeAt(int row) const {
    const auto& [listed, child] = at(row);
    if (child) {
        return child->has(Field::Anchor) ? tr("what was added to it") : tr("added");
    }
    const PartOverride& override = listed->override;
    if (override.field == Field::Removed) {
        return override.value == Value(true) ? tr("removed") : tr("brought back");
    }
    const Node* part = override.field == Field::Properties ? m_shown.find(listed->part) : nullptr;
    return part && override.entry ? propertyNameOf(m_shown, *part, *override.entry)
                                  : override.entry.value_or(labelOf(override.field));
}

QString OverrideModel::valueAt(int row) const {
    const PartOverride& override = at(row).listed->override;
    const Node* part = override.field == Field::Properties ? m_shown.find(at(row).listed->part) : nullptr;
    return part && typeOf(m_shown, *part) ? valueInWords(m_shown, *part, {override.field, override.entry})
                                          : displayText(override.value);
}

RowId OverrideModel::idAt(int row) const {
    const auto& [listed, child] = at(row);
    return child ? RowId(quint64(child->key), 0) : RowId(qHash(listed->override.name()), 1);
}

int OverrideModel::rowOfId(RowId id) const {
    for (int row = 0; row < m_rows.size(); ++row) {
        if (idAt(row) == id) {
            return row;
        }
    }
    return -1;
}

QString OverrideModel::toolTipAt(int row) const {
    QStringList lines{textAt(row)};
    if (const auto& listed = at(row).listed; listed && hasReadableValue(listed->override)) {
        lines.append(tr("Here: %1").arg(valueAt(row).left(200)));
        if (listed->original && !listed->override.entry) {
            const Value usual = listed->original->value(listed->override.field);
            lines.append(tr("In the prefab: %1").arg(displayText(usual).left(200)));
        }
    }
    lines.append(at(row).canBeApplied() ? tr("Round arrow: revert · Straight arrow: apply to the prefab")
                                        : tr("It is kept, and counts again if the part returns."));
    return lines.join(u'\n');
}

OverrideList::OverrideList(Workspace& workspace)
    : RowList(labelOf(Field::Overrides), nullptr), m_workspace(workspace) {
    setRows(m_model);
}

int OverrideList::follow(Key instance) {
    constexpr int mostRowsInSight = 12;
    m_model.show(m_workspace.evaluated(), instance);
    setFixedHeight(std::min(m_model.rowCount(), mostRowsInSight) * verticalHeader()->defaultSectionSize());
    return m_model.rowCount();
}

void OverrideList::paintRow(RowPainter& painter, int row) const {
    using enum RowPainter::Side;
    using enum RowPainter::Tone;
    const auto& [listed, child] = m_model.at(row);
    const bool canBeApplied = m_model.at(row).canBeApplied();
    if (!m_workspace.people().isReadOnly()) {
        const auto tone = row == hoveredRow() ? Normal : Quiet;
        painter.icon(icon(canBeApplied ? "apply" : ""), Right, tone);
        painter.icon(icon("reset"), Right, tone);
    }
    painter.icon(!canBeApplied ? icon("warning", warningColor)
                 : child       ? icon("add", goodColor)
                               : iconOf(listed->original->kind));
    const bool isRemoved = listed && listed->override.field == Field::Removed && listed->part == noKey;
    painter.text(m_model.subjectAt(row), Left, isRemoved ? Struck : Normal, 0.65);
    painter.text(m_model.changeAt(row), Left, Quiet);
    if (const Color* color = listed ? std::get_if<Color>(&listed->override.value) : nullptr) {
        painter.swatch(QColor(color->rgb()));
    } else if (listed && hasReadableValue(listed->override)) {
        painter.text(m_model.valueAt(row).left(80));
    }
}

bool OverrideList::takesKey(const QKeyEvent& key) const {
    // The window's Delete would take the whole instance.
    return RowList::takesKey(key) || key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
}

void OverrideList::actOnKey(const QKeyEvent& key, int row) {
    const OverrideModel::Row chosen = m_model.at(row);
    isEnter(key) ? select(chosen) : revert(chosen);
}

void OverrideList::press(int row, const QMouseEvent& event) {
    // After a first click the next row has moved under the pointer.
    const bool isSecond = event.type() == QEvent::MouseButtonDblClick;
    const int button = iconAt(event.pos().x());
    if (row < 0 || (isSecond && button <= 1)) {
        return;
    }
    placeCursor(row);
    const OverrideModel::Row chosen = m_model.at(row);
    if (button <= 1) {
        button == 1 ? revert(chosen) : apply(chosen);
    } else if (isSecond) {
        select(chosen);
    }
}

void OverrideList::openMenu(int row, QPoint onScreen) {
    if (row < 0) {
        return;
    }
    const OverrideModel::Row chosen = m_model.at(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("select"), tr("Select"), this, [this, chosen] { select(chosen); })
        ->setEnabled(chosen.child || chosen.listed->part != noKey);
    menu->addAction(icon("reset"), tr("Revert"), this, [this, chosen] { revert(chosen); });
    menu->addAction(icon("apply"), tr("Apply to Prefab"), this, [this, chosen] { apply(chosen); })
        ->setEnabled(chosen.canBeApplied());
    menu->popup(onScreen);
}

void OverrideList::select(const OverrideModel::Row& row) {
    if (const Key key = row.child ? row.child->key : row.listed->part; m_workspace.shown().contains(key)) {
        m_workspace.selection().set({key});
    }
}

void OverrideList::revert(const OverrideModel::Row& row) {
    m_workspace.submit(row.child ? Edit(Delete{{row.child->key}}) : reverting({*row.listed}));
}

void OverrideList::apply(const OverrideModel::Row& row) {
    const Evaluator& draft = m_workspace.evaluated();
    if (row.child && row.canBeApplied()) {
        const QList<Key> selected = m_workspace.selection().keys();
        m_workspace.submit(applyingChildren(draft, {row.child->key}, m_workspace.shared().freshKeys()));
        m_workspace.selection().set(selected);
    } else if (row.canBeApplied()) {
        // The prefab may have changed since the row was made.
        QList<ListedOverride> present = overridesAt(draft, row.listed->instance);
        present.removeIf([name = row.listed->override.name()](const ListedOverride& each) {
            return each.override.name() != name;
        });
        m_workspace.submit(applying(draft, present));
    }
}

} // namespace diorama
