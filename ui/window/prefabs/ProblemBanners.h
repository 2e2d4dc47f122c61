// Shows what the scene cannot show as it was meant, for as long as that lasts: a prefab or a material that is
// gone, a cycle, a limit.
#pragma once

#include "core/evaluate/ResourceProblems.h"
#include "ui/window/Banners.h"

namespace diorama {

class Workspace;

class ProblemBanners : public QObject {
    Q_OBJECT

public:
    /// The banners own it.
    ProblemBanners(Workspace& workspace, Banners& banners);

private:
    void refresh();
    Banner bannerFor(const ResourceProblem& problem, const QString& text);
    void select(const ResourceProblem& problem);
    void restore(const ResourceProblem& problem);

    Workspace& m_workspace;
    Banners& m_banners;
    ResourceProblemWatch m_watch;
    /// Those that have a banner, each with its text.
    QList<std::pair<ResourceProblem, QString>> m_shown;
};

} // namespace diorama
