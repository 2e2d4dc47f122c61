#include "ui/window/prefabs/ProblemBanners.h"

#include "core/authoring/DeletingResources.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/Workspace.h"

#include <QAction>

namespace diorama {
namespace {

/// The others move up as these are mended.
constexpr qsizetype maxBanners = 3;

QString bannerName(qsizetype index) {
    return QStringLiteral("problem%1").arg(index + 1);
}

} // namespace

ProblemBanners::ProblemBanners(Workspace& workspace, Banners& banners)
    : QObject(&banners), m_workspace(workspace), m_banners(banners) {
    connect(&workspace, &Workspace::changed, this, &ProblemBanners::refresh);
    refresh();
}

void ProblemBanners::refresh() {
    const Scene& stored = m_workspace.scene();
    const QList<ResourceProblem> news = m_watch.follow(stored);
    const QList<ResourceProblem> problems = m_watch.problems();
    QList<std::pair<ResourceProblem, QString>> shown;
    for (const ResourceProblem& problem : problems.mid(0, maxBanners)) {
        shown.append({problem, problem.text(stored)});
    }
    if (const qsizetype more = problems.size() - maxBanners; more > 0) {
        shown.last().second += u' ' + tr("There are %Ln more problem(s).", nullptr, int(more));
    }
    const auto old = std::exchange(m_shown, shown);
    for (qsizetype index = 0; index < maxBanners; ++index) {
        if (old.value(index) != shown.value(index)) {
            // Two problems may read the same, and a banner with the same text would keep its buttons.
            m_banners.set(bannerName(index), std::nullopt);
            if (index < shown.size()) {
                m_banners.set(bannerName(index), bannerFor(shown[index].first, shown[index].second));
            }
        }
    }
    if (!news.isEmpty() && problems.indexOf(news.last()) >= maxBanners) {
        m_workspace.notices().post(
            {news.last().text(stored), tr("Select"), [this, problem = news.last()] { select(problem); }});
    }
}

Banner ProblemBanners::bannerFor(const ResourceProblem& problem, const QString& text) {
    Banner banner{Banner::Tone::Warning, text, {{tr("Select"), [this, problem] { select(problem); }}}};
    if (problem.isMissingResource() && restoringResource(m_workspace.model(), problem.key)) {
        banner.choices.append({tr("Restore"), [this, problem] { restore(problem); }});
    }
    return banner;
}

void ProblemBanners::select(const ResourceProblem& problem) {
    m_workspace.previews().open({});
    const Scene& stored = m_workspace.evaluated().stored();
    const QList<Key> affected = problem.affected(stored);
    const QSet<Key> lookup(affected.begin(), affected.end());
    QList<Key> keys;
    for (const NodeRef& node : m_workspace.shown().nodes()) {
        if (lookup.contains(node->key) || lookup.contains(node->get<Key>(Field::Part))) {
            keys.append(node->kind == Kind::Stroke ? node->parent : node->key);
        }
    }
    if (keys.isEmpty()) {
        // They lie in a prefab that has no instance.
        m_workspace.selection().set({prefabAround(stored, affected.value(0))});
        return;
    }
    m_workspace.selection().set(keys);
    m_workspace.actions().find("view.frameSelection")->trigger();
}

void ProblemBanners::restore(const ResourceProblem& problem) {
    if (const std::optional<Edit> edit = restoringResource(m_workspace.draft(), problem.key)) {
        m_workspace.submit(*edit);
    } else {
        m_workspace.notices().post({tr("The history no longer holds it.")});
    }
}

} // namespace diorama
