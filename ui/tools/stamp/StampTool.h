// Puts down copies of one model or instances of one prefab: one for a click, or one in each cell of a drag.
// The next one shows under the pointer. A prefab that brings an opening goes into the wall that it is held
// on.
#pragma once

#include "ui/tools/Tool.h"
#include "ui/tools/stamp/Stamp.h"

#include <QSet>

namespace diorama {

class StampTool : public Tool {
public:
    StampTool(Workspace& workspace, ImportedFile file);
    StampTool(Workspace& workspace, const Node& prefab);

    void hover(const std::optional<Pointer>& pointer) override;
    /// Keeps the copy that shows, which is where the button came up.
    void click(const Pointer& press, bool isDouble) override;
    /// Doors and windows go in one at a time.
    bool hasDrags() const override { return m_stamp.opening().isEmpty(); }
    std::unique_ptr<Gesture> beginDrag(const Pointer& press) override;
    /// T and R turn the next copy, also with Ctrl, which is held for snapping.
    bool takesKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    QString hint() const override;

private:
    /// Nothing unless the settings, turned round by Ctrl, call for steps.
    std::optional<double> stepFor(const Pointer& pointer) const;
    std::optional<Stamp::Spot> spotAt(const Pointer& pointer) const;
    Transform placeAt(const Pointer& pointer) const;

    Workspace& m_workspace;
    Stamp m_stamp;
    /// The copy that shows, its root first.
    QList<NodeRef> m_ghost;
    /// With its parts, and with what it adds to the other instances of an opened prefab.
    QSet<Key> m_ghostKeys;
    int m_quarters = 0;
    std::optional<Stamp::Spot> m_shown;
    QPointF m_pixel;
    /// No copy shows until the pointer moves on, or it would sit on the last one.
    std::optional<QPointF> m_pressedAt;
    /// The same after a drag, whose end the tool hears of only by the next hover.
    bool m_hasDragged = false;
};

} // namespace diorama
