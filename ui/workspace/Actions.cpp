#include "ui/workspace/Actions.h"

#include <QAction>

#include <array>

namespace diorama {

QString titleOf(Menu menu) {
    const std::array titles{Actions::tr("&File"), Actions::tr("&Edit"),   Actions::tr("&Select"),
                            Actions::tr("&Add"),  Actions::tr("&Object"), Actions::tr("&Tools"),
                            Actions::tr("&View"), Actions::tr("&Room"),   Actions::tr("&Window"),
                            Actions::tr("&Help")};
    return titles[size_t(menu)];
}

QAction* Actions::add(ActionSpec spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setCheckable(bool(spec.isChecked));
    action->setShortcutContext(spec.isViewportOnly ? Qt::WidgetShortcut : Qt::WindowShortcut);
    // Fixed, because a tooltip that followed `currentText` would render users' names as HTML.
    action->setIconText(action->iconText());
    connect(action, &QAction::triggered, this, [this, run = spec.run, group = spec.group] {
        emit aboutToRun(group);
        run();
        refresh();
    });
    m_entries.append({std::move(spec), action});
    bind(m_entries.last());
    refresh(m_entries.last());
    emit added(action);
    return action;
}

QAction* Actions::find(const QString& id) const {
    return findChild<QAction*>(id);
}

void Actions::refresh() {
    for (const Entry& entry : std::as_const(m_entries)) {
        refresh(entry);
    }
}

void Actions::refresh(const Entry& entry) const {
    const auto& [spec, action] = entry;
    action->setEnabled((!m_gate || m_gate(spec)) && (!spec.isEnabled || spec.isEnabled()));
    if (spec.isChecked) {
        action->setChecked(spec.isChecked());
    }
    if (spec.currentText) {
        action->setText(spec.currentText().simplified().replace(u'&', "&&"));
    }
}

void Actions::setGate(Gate gate) {
    m_gate = std::move(gate);
    refresh();
}

void Actions::setLastAction(std::function<void()> action) {
    m_lastAction = std::move(action);
    refresh();
}

void Actions::setRebindings(const Rebindings& rebindings) {
    if (std::exchange(m_rebindings, rebindings) != rebindings) {
        for (const Entry& entry : std::as_const(m_entries)) {
            bind(entry);
        }
    }
}

void Actions::bind(const Entry& entry) {
    const auto& [spec, action] = entry;
    const QString shortcuts = m_rebindings.value(spec.id, spec.shortcuts);
    action->setShortcuts(shortcuts.isEmpty() ? QList<QKeySequence>()
                                             : QKeySequence::listFromString(shortcuts));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? action->iconText() : tr("%1 (%2)").arg(action->iconText(), keys));
}

bool Actions::triggerInViewport(QKeyCombination key) {
    const QKeySequence pressed(key.keyboardModifiers().setFlag(Qt::KeypadModifier, false) | key.key());
    const auto found = std::ranges::find_if(std::as_const(m_entries), [&](const Entry& entry) {
        return entry.spec.isViewportOnly && entry.action->shortcuts().contains(pressed);
    });
    if (found == m_entries.cend()) {
        return false;
    }
    found->action->trigger();
    return true;
}

QStringList Actions::clashes() const {
    QStringList lines;
    QHash<QString, QString> owners;
    for (const auto& [spec, action] : m_entries) {
        QStringList claims{spec.id};
        for (const QKeySequence& shortcut : action->shortcuts()) {
            claims.append(shortcut.toString());
        }
        for (const QString& claim : std::as_const(claims)) {
            if (owners.contains(claim)) {
                lines.append(QStringLiteral("%1: %2, %3").arg(claim, owners.value(claim), spec.id));
            }
            owners.insert(claim, spec.id);
        }
    }
    return lines;
}

} // namespace diorama
