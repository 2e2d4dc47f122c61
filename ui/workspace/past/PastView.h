// A look at an earlier step, or at one step after another as a time-lapse, in this window alone. Only what is
// shown changes: the Model follows the room as ever, and it is the Model that is saved. Edits are refused
// meanwhile, since they would be worked out from the old scene.
#pragma once

#include "core/edit/history/History.h"

#include <QElapsedTimer>
#include <QTimer>

namespace diorama {

class Workspace;

class PastView : public QObject {
    Q_OBJECT

public:
    explicit PastView(Workspace& workspace);

    bool isShowing() const { return m_scene.has_value(); }
    StepId stepId() const { return m_step ? m_step->id : StepId(); }
    /// Null for the start. It stays while it is shown, even if the history prunes it.
    const Step* step() const { return m_step.get(); }

    /// Pauses there.
    void show(StepId step);
    void end();

    /// A time-lapse goes along the steps that lead from the start to the room's present one, or to the shown
    /// one if that is on another branch. The start is at position 0.
    qsizetype length() const { return m_line.size(); }
    qsizetype position() const { return m_position; }
    void seek(qsizetype position);

    bool isPlaying() const { return m_timer.isActive(); }
    /// From the shown step. From the present or the last step, it begins at the start.
    void play();
    void pause();
    /// In steps a second.
    int speed() const { return m_speed; }
    void setSpeed(int speed);
    /// What playing for that long does. Steps that there is no time to draw are passed over.
    void advance(std::chrono::milliseconds passed);

signals:
    void changed();

private:
    bool moveTo(StepId target);
    void layOutLine();
    void followHistory();

    Workspace& m_workspace;
    /// Stored, and not yet evaluated.
    std::optional<Scene> m_scene;
    std::shared_ptr<const Step> m_step;
    QList<StepId> m_line;
    qsizetype m_position = 0;
    /// The room's present step and the history's size, when the line was last brought up to date.
    std::pair<StepId, qsizetype> m_followed;
    int m_speed = 5;
    /// In thousandths of a step.
    qint64 m_due = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace diorama
