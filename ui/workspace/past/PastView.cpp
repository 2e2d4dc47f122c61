#include "ui/workspace/past/PastView.h"

#include "core/edit/Transaction.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {
namespace {

constexpr std::chrono::milliseconds timeLapseFrame{40};

QList<StepId> lineTo(const History& history, StepId last) {
    QList<StepId> line;
    for (const History::Entry* entry = history.find(last); entry; entry = history.find(entry->parent)) {
        line.append(entry->step->id);
    }
    std::ranges::reverse(line);
    return line;
}

} // namespace

PastView::PastView(Workspace& workspace) : m_workspace(workspace) {
    m_timer.callOnTimeout(this, [this] { advance(std::chrono::milliseconds(m_clock.restart())); });
    connect(&workspace, &Workspace::changed, this, &PastView::followHistory);
    connect(&workspace.people(), &People::refusedInPast, this, [this] {
        m_workspace.notices().post({tr("You are looking at an earlier step, so nothing was changed."),
                                    tr("Back to the Present"), [this] { end(); }});
    });
}

void PastView::show(StepId step) {
    m_timer.stop();
    if (moveTo(step)) {
        layOutLine();
    }
    emit changed();
}

void PastView::end() {
    if (!isShowing()) {
        return;
    }
    m_timer.stop();
    m_scene.reset();
    m_step.reset();
    m_line.clear();
    m_workspace.previews().showPast({});
    m_workspace.people().setInPast(false);
    emit changed();
}

void PastView::seek(qsizetype position) {
    position = std::clamp(position, qsizetype{0}, length());
    if (isShowing() && moveTo(position == 0 ? StepId() : m_line[position - 1])) {
        m_position = position;
    } else {
        m_timer.stop();
    }
    emit changed();
}

void PastView::play() {
    if (!isShowing()) {
        show({});
    } else if (m_position == length()) {
        seek(0);
    }
    if (isShowing()) {
        m_due = 0;
        m_clock.start();
        m_timer.start(timeLapseFrame);
        emit changed();
    }
}

void PastView::pause() {
    m_timer.stop();
    emit changed();
}

void PastView::setSpeed(int speed) {
    m_speed = speed;
    emit changed();
}

void PastView::advance(std::chrono::milliseconds passed) {
    // After a frame that took long, making up for all of it would make the next take longer still.
    m_due += std::min<qint64>(passed.count(), 1000) * m_speed;
    if (const qint64 steps = m_due / 1000; steps > 0) {
        m_due %= 1000;
        if (m_position + steps >= length()) {
            m_timer.stop();
        }
        seek(m_position + steps);
    }
}

bool PastView::moveTo(StepId target) {
    const Model& model = m_workspace.model();
    const History& history = model.history;
    // From the shown step the way is short, where from the present it may be the whole history.
    const bool goesOn = m_scene && history.contains(stepId()) && history.contains(target) &&
                        history.sceneAt(stepId()) == m_scene->digest();
    const auto onwards = [&]() -> Result<Scene> {
        Scene next = *m_scene;
        return applyChecked(next, history.patchBetween(stepId(), target)).map([&](const Patch&) {
            return next;
        });
    };
    const Result<Scene> scene = goesOn ? onwards() : model.sceneAt(target);
    if (!scene) {
        m_workspace.notices().post({tr("That step cannot be shown: %1.").arg(scene.error())});
        return false;
    }
    m_step = target.isNull() ? nullptr : history.find(target)->step;
    m_scene = *scene;
    m_workspace.people().setInPast(true);
    m_workspace.previews().showPast(m_scene);
    return true;
}

void PastView::layOutLine() {
    const History& history = m_workspace.model().history;
    m_followed = {history.current(), history.size()};
    m_line = lineTo(history, history.current());
    if (history.find(stepId()) && !m_line.contains(stepId())) {
        m_line = lineTo(history, stepId());
    }
    m_position = m_line.indexOf(stepId()) + 1;
}

void PastView::followHistory() {
    const History& history = m_workspace.model().history;
    if (!isShowing() || m_followed == std::pair(history.current(), history.size())) {
        return;
    }
    const History::Entry* newest = history.find(history.current());
    if (newest && !m_line.isEmpty() && newest->parent == m_line.last() &&
        history.size() == m_followed.second + 1) {
        m_line.append(history.current());
        m_followed = {history.current(), history.size()};
    } else {
        layOutLine();
    }
    emit changed();
}

} // namespace diorama
