#include "ui/tools/eyedropper/EyedropperTool.h"

#include "core/base/Text.h"
#include "core/evaluate/NodeMaterial.h"
#include "ui/workspace/People.h"
#include "ui/workspace/UsingMaterials.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

void EyedropperTool::hover(const std::optional<Pointer>& pointer) {
    m_workspace.view().setHover(pointer ? partUnder(m_workspace, pointer->position).under : noKey);
}

void EyedropperTool::click(const Pointer& press, bool /*isDouble*/) {
    const MaterialTarget target = partUnder(m_workspace, press.position);
    const Node* node = m_workspace.shown().find(target.under);
    if (!node) {
        return;
    }
    const auto mesh = m_workspace.assets().meshOf(*node);
    const QString part =
        target.part.value_or(mesh && !mesh->parts.empty() ? mesh->parts[0].material.name : "");
    if (const Node* material = materialNodeOf(m_workspace.shown(), *node, part)) {
        m_picked(material->key);
        return;
    }
    QuietNotice notice{Text::tr("“%1” has no shared material there.").arg(displayName(*node))};
    if (!m_workspace.people().isReadOnly()) {
        notice.actionText = Text::tr("Make One from Its Look");
        notice.action = [&workspace = m_workspace, target, part, isModel = node->kind == Kind::Mesh] {
            isModel ? shareOwnMaterial(workspace, target.surfaces, part)
                    : makeMaterialFromLook(workspace, target.surfaces);
        };
    }
    m_workspace.notices().post(notice);
}

QString EyedropperTool::hint() const {
    return Text::tr("Click: pick the material · Esc: stop");
}

} // namespace diorama
