// Moving, turning or scaling the selection by hand. It is a preview until it ends, and then one Edit.
#pragma once

#include "ui/tools/transform/DragConstraint.h"
#include "ui/tools/transform/TypedNumber.h"

namespace diorama {

class Drag : public Gesture {
public:
    struct Start {
        GizmoMode mode = GizmoMode::Move;
        Handle handle;
        QPointF pixel;
        /// It takes copies along, and leaves the selection where it is.
        bool duplicates = false;
        /// It starts from where the pointer comes into the view, and takes keys meanwhile.
        bool awaitsPointer = false;
    };

    /// Null if nothing that is selected can move.
    static std::unique_ptr<Drag> begin(Workspace& workspace, const Start& start);
    Drag(Workspace& workspace, const Start& start, const GizmoFrame& frame);

    void move(const Pointer& pointer) override;
    void finish() override;
    void cancel() override;
    /// X, Y and Z choose an axis; G, R and S another tool; the rest may be a number.
    void handleKey(const QKeyEvent& event) override;
    bool hasLostItsNodes() const override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

    /// What a drag that is begun by key takes hold of.
    static Handle usualHandle(const Workspace& workspace, GizmoMode mode);

private:
    void chooseAxis(Handle handle);
    void regrip(Handle handle, bool isLocal);
    Edit edit() const;

    GizmoMode m_mode;
    bool m_isLocal;
    bool m_awaitsPointer;
    DragContext m_context;
    /// The axis or plane that was last chosen by key.
    std::optional<Handle> m_chosen;
    std::optional<Duplicate> m_copies;
    std::unique_ptr<DragConstraint> m_constraint;
    TypedNumber m_typed;
    Motion m_motion;
    bool m_snaps = false;
    QPointF m_cursor;
};

} // namespace diorama
