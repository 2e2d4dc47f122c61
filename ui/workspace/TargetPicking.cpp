#include "ui/workspace/TargetPicking.h"

#include "core/authoring/types/Values.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

TargetPicking& TargetPicking::of(Workspace& workspace) {
    auto* known = workspace.findChild<TargetPicking*>(QString(), Qt::FindDirectChildrenOnly);
    return known ? *known : *new TargetPicking(workspace);
}

TargetPicking::TargetPicking(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace.selection(), &Selection::changed, this, &TargetPicking::cancel);
}

void TargetPicking::begin(QObject& asker, const QString& purpose, Take take) {
    disconnect(m_askerGone);
    // Queued, since those who hear of the end may belong to the asker, which is then half gone.
    m_askerGone = connect(
        &asker, &QObject::destroyed, this,
        [this] {
            if (!m_asker) {
                cancel();
            }
        },
        Qt::QueuedConnection);
    m_asker = &asker;
    m_purpose = purpose;
    m_take = std::move(take);
    emit changed();
}

void TargetPicking::cancel() {
    if (std::exchange(m_take, {})) {
        emit changed();
    }
}

void TargetPicking::pick(Key key) {
    const Node* node = m_workspace.shown().find(key);
    if (!isOn() || !m_asker || !node) {
        return;
    }
    if (const std::optional<NodeReference> reference = pickedReference(m_workspace.evaluated(), key)) {
        const Take take = m_take;
        cancel();
        take(key, *reference);
    } else {
        m_workspace.notices().post({tr("“%1” cannot be pointed at.").arg(displayName(*node))});
    }
}

} // namespace diorama
