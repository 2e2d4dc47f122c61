#include "ui/panels/inspector/OverrideMark.h"

#include "core/authoring/prefabs/OverrideCommands.h"
#include "ui/widgets/fields/TextField.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/workspace/Workspace.h"

#include <QMenu>

namespace diorama {

OverrideMark::OverrideMark(Workspace& workspace, Field field, QWidget& label, const QString& name)
    : m_workspace(workspace), m_field(field), m_label(label) {
    setName(name);
    setToolTip(
        tr("This instance overrides its prefab here. Click to revert that, or to apply it to the prefab."));
    setFocusPolicy(Qt::NoFocus);
    setIconSize({15, 15});
    setFixedSize(20, 20);
    connect(this, &QToolButton::clicked, this, &OverrideMark::openMenu);
}

void OverrideMark::setName(const QString& name) {
    setAccessibleName(tr("Override of %1").arg(name));
}

bool OverrideMark::follow(const InspectedNodes& subjects, bool isRowShown) {
    const bool isMarked = isRowShown && subjects.overridden[size_t(m_field)] &&
                          (!m_isShown || std::ranges::any_of(subjects.overriddenProperties, m_isShown));
    m_subjects = isMarked ? subjects : InspectedNodes();
    if (isMarked == m_label.styleSheet().isEmpty()) {
        m_label.setStyleSheet(isMarked ? "color: palette(link); font-weight: 600;" : "");
        setIcon(diorama::icon("prefab", palette().link().color()));
    }
    setVisible(isMarked);
    return isMarked;
}

void OverrideMark::openMenu() {
    // Otherwise what is being typed would become a new override just after this one went.
    finishTyping(*window());
    QList<Key> keys(m_subjects.all.size());
    std::ranges::transform(std::as_const(m_subjects.all), keys.begin(), &Node::key);
    const auto overrides = [this, keys] {
        QList<ListedOverride> all;
        for (Key key : keys) {
            std::ranges::copy_if(overridesAt(m_workspace.evaluated(), key), std::back_inserter(all),
                                 [&](const ListedOverride& each) {
                                     return each.part == key && each.override.field == m_field &&
                                            (!m_isShown ||
                                             m_isShown(each.override.entry.value_or(QString())));
                                 });
        }
        return all;
    };
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(diorama::icon("reset"), tr("Revert"), this,
                    [this, overrides] { m_workspace.submit(reverting(overrides())); });
    menu->addAction(diorama::icon("apply"), tr("Apply to Prefab"), this, [this, overrides] {
        m_workspace.submit(applying(m_workspace.evaluated(), overrides()));
    });
    menu->popup(mapToGlobal(rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
}

} // namespace diorama
