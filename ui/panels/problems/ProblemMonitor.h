// Keeps a window's list of problems up to date. The checks run on another thread, one at a time and each on
// the newest scene, so neither a large scene nor a flood of Edits holds the window up.
#pragma once

#include "core/base/JobRunner.h"
#include "core/problems/ProblemList.h"

#include <QObject>

namespace diorama {

class ProblemFinder;
class Workspace;
struct AssetProgress;

class ProblemMonitor : public QObject {
    Q_OBJECT

public:
    explicit ProblemMonitor(Workspace& workspace, QObject* parent = nullptr);

    /// It may be a little behind the scene.
    const ProblemList& list() const { return m_list; }
    bool isUpToDate() const { return !m_isChecking && !m_isBehind; }

    // What the window hears from its session.
    void noteProgress(const AssetProgress& progress);
    void noteAssetsSettled();
    /// The last one will not answer any more.
    void noteNewSession();

signals:
    void changed();
    /// Some assets are not in the store. They count as missing after the next `noteAssetsSettled`.
    void awaitsAssets();

private:
    struct Findings {
        ProblemList list;
        QList<AssetName> awaited;
    };

    void request();
    void check();
    void take(const Findings& findings);

    Workspace& m_workspace;
    ProblemList m_list;
    bool m_isChecking = false;
    bool m_isBehind = false;
    /// Of the stored and the shown scene that were last checked.
    std::optional<std::pair<Digest, Digest>> m_checked;
    /// Those that the session has been asked about.
    QList<AssetName> m_awaited;
    // These two are news for the finder.
    QSet<AssetName> m_coming;
    QList<AssetName> m_givenUp;
    /// Only the runner's thread uses it.
    std::shared_ptr<ProblemFinder> m_finder;
    JobRunner m_runner;
};

} // namespace diorama
