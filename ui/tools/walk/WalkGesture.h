// Walking through the scene at eye height, from its key until Escape or Enter. It moves only the camera.
#pragma once

#include "core/physics/Walker.h"
#include "ui/tools/navigate/Navigation.h"
#include "ui/workspace/ShownColliders.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace diorama {

class WalkGesture : public CameraGesture {
public:
    /// Starts at the selected marker, or else drops in at that point of the viewport.
    WalkGesture(Workspace& workspace, QPointF pixel);

    void move(const Pointer& pointer) override;
    /// The camera stays where the walker is.
    void finish() override;
    void cancel() override;
    void handleKey(const QKeyEvent& event) override;

    bool capturesInput() const override { return true; }
    void look(QPointF pixels) override { drag(pixels); }
    void setFocused(bool isFocused) override;

    void draw(Overlay& overlay) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return m_isFocused ? Qt::CrossCursor : Qt::ArrowCursor; }

    /// A timer calls this.
    void advance(double seconds);

private:
    Walker walkerAt(QPointF pixel);
    void tellOfGridFloor() const;
    void drag(QPointF pixels) override;
    void turn(double left, double up);
    void followFreePointer(double seconds);
    double pitchAt(QPointF pixel) const;
    double held(Qt::Key key) const { return m_held.contains(key) ? 1 : 0; }
    Steering steering() const;
    void showView();

    ShownColliders m_colliders;
    /// As the settings ask, unless nothing collides.
    bool m_isOnColliders;
    Walker m_walker;
    /// In degrees.
    double m_heading;
    double m_pitch = 0;
    double m_fieldOfViewBefore;
    QSet<int> m_held;
    /// Space may be down and up again between two advances.
    bool m_wantsToJump = false;
    bool m_isFocused = true;
    /// Of a pointer that is not locked, while it is in the view.
    std::optional<QPointF> m_pixel;
    /// A pointer that merely lay near an edge when the walk began does not turn the view.
    bool m_hasPointerMoved = false;
    /// Nor does one that pointed at the floor make the walker stare at it.
    bool m_hasPointerBeenLevel = false;
    QTimer m_timer;
    QElapsedTimer m_sinceAdvance;
};

} // namespace diorama
