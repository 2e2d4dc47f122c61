// The maths of a drag: from where the pointer is, or what was typed, to a Motion.
#pragma once

#include "core/authoring/Moving.h"
#include "ui/tools/Gesture.h"
#include "ui/tools/transform/Handle.h"

#include <QSet>
#include <memory>

namespace diorama {

/// How a drag took hold. It stays as it is until another axis is chosen.
struct DragContext {
    Workspace& workspace;
    Handle handle;
    GizmoFrame frame;
    QPointF start;
    /// The nodes as they stand before the drag.
    QList<Key> keys;
    /// All that moves: those nodes or their copies, and what lies under them.
    QSet<Key> moving;

    /// Whether the settings, turned round by Ctrl, call for steps.
    bool snaps(const Pointer& pointer) const;
};

class DragConstraint {
public:
    virtual ~DragConstraint() = default;

    virtual Motion read(const Pointer& pointer) = 0;
    /// In metres, in degrees, or as a factor.
    virtual Motion exactly(double amount) const = 0;
    /// To show beside the cursor. `typed` stands in for the amount, unless it is empty.
    virtual QString describe(const Motion& motion, const QString& typed) const = 0;
    virtual void draw(Overlay& /*overlay*/, const Motion& /*motion*/) const {}
};

/// Each keeps the reference.
std::unique_ptr<DragConstraint> moveConstraint(const DragContext& context);
std::unique_ptr<DragConstraint> turnConstraint(const DragContext& context);
std::unique_ptr<DragConstraint> scaleConstraint(const DragContext& context);

double roundedTo(double amount, double step);
/// In the user's locale, with at most that many decimals.
QString amountText(double amount, int decimals);

} // namespace diorama
