#include "ui/panels/problems/ProblemMonitor.h"

#include "core/problems/ProblemFinder.h"
#include "core/session/assets/AssetProgress.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

ProblemMonitor::ProblemMonitor(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace),
      m_finder(std::make_shared<ProblemFinder>(Blobs::ofThisMachine())) {
    connect(&workspace, &Workspace::changed, this, &ProblemMonitor::request);
    connect(&workspace.previews(), &Previews::changed, this, &ProblemMonitor::request);
    request();
}

void ProblemMonitor::noteProgress(const AssetProgress& progress) {
    if (progress.stage != AssetProgress::Stage::Missing && progress.done == 0) {
        m_coming += QSet(progress.names.begin(), progress.names.end());
        request();
    }
}

void ProblemMonitor::noteAssetsSettled() {
    m_givenUp += std::exchange(m_awaited, {});
    request();
}

void ProblemMonitor::noteNewSession() {
    if (!m_awaited.isEmpty()) {
        emit awaitsAssets();
    }
}

void ProblemMonitor::request() {
    if (!std::exchange(m_isBehind, true) && !m_isChecking) {
        QMetaObject::invokeMethod(this, &ProblemMonitor::check, Qt::QueuedConnection);
    }
}

void ProblemMonitor::check() {
    m_isBehind = false;
    const Evaluator& draft = m_workspace.evaluated();
    const std::pair digests(draft.stored().digest(), draft.shown().digest());
    if (std::exchange(m_checked, digests) == digests && m_coming.isEmpty() && m_givenUp.isEmpty()) {
        return;
    }
    m_isChecking = true;
    m_runner.run(
        [finder = m_finder, scene = CheckedScene(draft), coming = std::exchange(m_coming, {}),
         givenUp = std::exchange(m_givenUp, {})] {
            finder->assets().giveUp(givenUp);
            finder->assets().await(coming);
            const ProblemList& list = finder->follow(scene);
            return Findings{list, finder->assets().awaited()};
        },
        [this](const Findings& findings) { take(findings); });
}

void ProblemMonitor::take(const Findings& findings) {
    m_isChecking = false;
    // Freeing a million problems takes long too.
    m_runner.run([old = std::exchange(m_list, findings.list)]() mutable { old = {}; });
    if (m_awaited.isEmpty() && m_givenUp.isEmpty() && !findings.awaited.isEmpty()) {
        m_awaited = findings.awaited;
        emit awaitsAssets();
    }
    emit changed();
    if (std::exchange(m_isBehind, false)) {
        request();
    }
}

} // namespace diorama
