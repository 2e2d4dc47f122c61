#include "ui/tools/target/TargetTool.h"

#include "core/base/Text.h"
#include "core/import/ImportOrigin.h"
#include "ui/tools/Drawing.h"
#include "ui/tools/Tool.h"
#include "ui/tools/ToolController.h"
#include "ui/workspace/OpenedPrefabs.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/TargetPicking.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

/// The nearest node at or above it that has a type, or else the instance or model that it belongs to. A click
/// that selects would take the outermost group, and so the whole building in place of its door.
Key objectAround(const Previews& previews, Key key) {
    const Scene& scene = previews.scene();
    Key whole = key;
    for (const Node* node = scene.find(key); node && node->key != openedInstance(previews);
         node = scene.find(node->parent)) {
        if (node->has(Field::Type)) {
            return node->key;
        }
        whole = whole == key && (node->kind == Kind::Instance || isModelRoot(*node)) ? node->key : whole;
    }
    return whole;
}

class TargetTool : public Tool {
public:
    TargetTool(Workspace& workspace, TargetPicking& picking) : m_workspace(workspace), m_picking(picking) {}

    void hover(const std::optional<Pointer>& pointer) override {
        m_pointer = pointer;
        m_workspace.view().setHover(pointer ? targetAt(*pointer) : noKey);
    }

    void click(const Pointer& press, bool /*isDouble*/) override { m_picking.pick(targetAt(press)); }

    void draw(Overlay& overlay) const override {
        if (const Node* target = m_workspace.shown().find(m_workspace.view().hover()); target && m_pointer) {
            drawBesideCursor(overlay, m_pointer->position, m_workspace.view().camera().size(),
                             displayName(*target).simplified().left(80));
        }
    }

    QString hint() const override {
        return Text::tr("Click an object for “%1”, here or in the outliner · Ctrl: just that part · Esc: "
                        "cancel")
            .arg(m_picking.purpose());
    }

private:
    Key targetAt(const Pointer& pointer) const {
        const Key key = m_workspace.picker().nodeAt(pointer.position);
        return pointer.modifiers.testFlag(Qt::ControlModifier) ? key
                                                               : objectAround(m_workspace.previews(), key);
    }

    Workspace& m_workspace;
    TargetPicking& m_picking;
    std::optional<Pointer> m_pointer;
};

} // namespace

void provideTargetTool(Workspace& workspace, ToolController& tools) {
    TargetPicking& picking = TargetPicking::of(workspace);
    const auto isToolOn = std::make_shared<bool>(false);
    const auto endTool = [&picking, &tools, isToolOn] {
        if (*isToolOn && !picking.isOn()) {
            tools.resetTool();
        }
    };
    QObject::connect(&picking, &TargetPicking::changed, &tools, [&, isToolOn, endTool] {
        if (!picking.isOn()) {
            // The tool may be in the middle of its click.
            QMetaObject::invokeMethod(&tools, endTool, Qt::QueuedConnection);
            return;
        }
        *isToolOn = false;
        tools.setTool(std::make_unique<TargetTool>(workspace, picking));
        *isToolOn = true;
    });
    QObject::connect(&tools, &ToolController::toolEnded, &picking, [&picking, isToolOn] {
        if (std::exchange(*isToolOn, false)) {
            picking.cancel();
        }
    });
}

} // namespace diorama
