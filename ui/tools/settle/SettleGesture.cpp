#include "ui/tools/settle/SettleGesture.h"

#include "core/base/Text.h"
#include "ui/tools/ToolController.h"
#include "ui/workspace/ActionHelpers.h"
#include "ui/workspace/DraftExtent.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/SelectedNodes.h"
#include "ui/workspace/Workspace.h"

#include <QDeadlineTimer>

namespace diorama {
namespace {

constexpr int settlingTickMs = 16;
/// The window answers between two ticks, so one simulates for no longer than this.
constexpr int settlingWorkMs = 30;

void settleSelection(Workspace& workspace, ToolController& tools) {
    const QList<Key> keys = workspace.people().allowsEditing() ? selectionToMove(workspace) : QList<Key>();
    if (keys.isEmpty()) {
        return;
    }
    Result<Settling> settling = Settling::begin(workspace.shown(), keys, meshesOf(workspace),
                                                std::bind_front(&Picker::isInView, &workspace.picker()));
    if (!settling) {
        workspace.submitOrTell(failure(settling.error()));
        return;
    }
    tools.begin(
        [&](QPointF) { return std::make_unique<SettleGesture>(workspace, tools, std::move(*settling)); });
}

} // namespace

SettleGesture::SettleGesture(Workspace& workspace, ToolController& tools, Settling settling)
    : m_workspace(workspace), m_tools(tools), m_settling(std::move(settling)) {
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer,
                     [this] { advance(double(m_sinceAdvance.restart()) / 1000); });
    m_timer.start(settlingTickMs);
    m_sinceAdvance.start();
}

void SettleGesture::finish() {
    m_settling.follow(m_workspace.shown());
    if (m_settling.hasMovedAny()) {
        m_workspace.submit(m_settling.edit(m_workspace.evaluated()));
    }
    m_workspace.previews().clear();
}

void SettleGesture::cancel() {
    m_workspace.previews().clear();
}

QString SettleGesture::hint() const {
    return Text::tr("Settling · Click or Enter: stop here · Esc: cancel");
}

void SettleGesture::advance(double seconds) {
    m_settling.follow(m_workspace.shown());
    const double until = m_settling.seconds() + seconds;
    const QDeadlineTimer deadline(settlingWorkMs);
    Result<> done;
    while (done && !m_settling.isOver() && m_settling.seconds() < until && !deadline.hasExpired()) {
        done = m_settling.step();
    }
    if (!done) {
        m_workspace.submitOrTell(failure(done.error()));
    } else if (!m_settling.isOver()) {
        m_workspace.previews().show(m_settling.edit(m_workspace.evaluated()));
        return;
    } else {
        finish();
        if (!m_settling.isAtRest()) {
            m_workspace.notices().post({Settling::unfinishedNotice()});
        }
    }
    m_tools.cancelGesture();
}

void addSettleAction(Workspace& workspace, ToolController& tools) {
    addSelectionAction(workspace, {.id = "object.settle",
                                   .text = Text::tr("Settle"),
                                   .group = {Menu::Object, 20},
                                   .shortcuts = "Shift+End",
                                   .run = repeatable(workspace, [&] { settleSelection(workspace, tools); }),
                                   .isViewportOnly = true});
}

} // namespace diorama
