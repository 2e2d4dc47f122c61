#include "ui/panels/prefabs/PrefabPlacement.h"

#include "core/authoring/prefabs/Prefabs.h"
#include "core/authoring/prefabs/StoredEdit.h"
#include "ui/tools/ToolController.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

#include <QWidget>

namespace diorama {

PrefabPlacement::PrefabPlacement(Workspace& workspace, ToolController& tools, QWidget& viewport)
    : m_workspace(workspace), m_tools(tools), m_viewport(viewport) {
    connect(&tools, &ToolController::toolEnded, this, [this] {
        m_stamped = noKey;
        emit stampedChanged();
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (m_stamped != noKey && !m_workspace.shown().contains(m_stamped)) {
            stopStamping();
            m_workspace.notices().post({tr("The prefab that you were placing has been deleted.")});
        }
    });
    connect(&workspace.previews(), &Previews::openedChanged, this, &PrefabPlacement::stopStamping);
}

std::unique_ptr<StampTool> PrefabPlacement::toolFor(Key prefab) const {
    const NodeRef definition = m_workspace.shown().shared(prefab);
    if (!definition || !m_workspace.people().allowsEditing()) {
        return nullptr;
    }
    KeySource keys;
    const Add one{{share(newInstance(m_workspace.shown(), prefab, keys.next()))}};
    if (const Result<Edit> checked = checkedStoredEdit(m_workspace.evaluated(), one, keys); !checked) {
        m_workspace.notices().post(
            {tr("“%1” cannot be placed here: %2.").arg(displayName(*definition), checked.error())});
        return nullptr;
    }
    return std::make_unique<StampTool>(m_workspace, *definition);
}

void PrefabPlacement::stamp(Key prefab) {
    const bool wasStamped = prefab == m_stamped;
    m_tools.resetTool();
    if (std::unique_ptr<StampTool> tool = wasStamped ? nullptr : toolFor(prefab)) {
        m_tools.setTool(std::move(tool));
        m_stamped = prefab;
        emit stampedChanged();
    }
}

void PrefabPlacement::stopStamping() {
    if (m_stamped != noKey) {
        m_tools.resetTool();
    }
}

void PrefabPlacement::beginDrag(Key prefab) {
    m_tools.resetTool();
    m_dragged = toolFor(prefab);
}

bool PrefabPlacement::drag(QPointF onScreen, Qt::KeyboardModifiers modifiers) {
    const QPointF pixel = m_viewport.mapFromGlobal(onScreen);
    const bool isInView = QRectF(m_viewport.rect()).contains(pixel);
    m_dragged->hover(isInView ? std::optional(Pointer{pixel, modifiers}) : std::nullopt);
    return isInView;
}

void PrefabPlacement::drop() {
    const QList<Key> before = m_workspace.selection().keys();
    std::exchange(m_dragged, nullptr)->click({}, false);
    if (m_workspace.selection().keys() != before) {
        m_viewport.setFocus();
    }
}

void PrefabPlacement::cancelDrag() {
    if (m_dragged) {
        std::exchange(m_dragged, nullptr)->hover({});
    }
}

} // namespace diorama
