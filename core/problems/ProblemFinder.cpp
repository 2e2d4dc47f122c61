#include "core/problems/ProblemFinder.h"

#include "core/scene/References.h"

namespace diorama {

CheckedScene::CheckedScene(Evaluator evaluator) {
    evaluator.open({});
    stored = evaluator.stored();
    shown = evaluator.shown();
    nesting = evaluator.prefabs().nesting();
}

const ProblemList& ProblemFinder::follow(const CheckedScene& scene) {
    m_list.shown = scene.shown;
    followResources(std::exchange(m_list.stored, scene.stored), scene.nesting);
    m_assets.follow(m_list);
    m_storedChecks.follow(m_list, scene.nesting);
    m_shownChecks.follow(m_list, m_assets);
    m_doubles.follow(m_list);
    return m_list;
}

const ProblemList& ProblemFinder::followSettled(const CheckedScene& scene) {
    follow(scene);
    m_assets.giveUpAll();
    return follow(scene);
}

void ProblemFinder::followResources(const Scene& before, const Nesting& nesting) {
    QSet<Key> keys;
    before.nodes().forEachDifference(m_list.stored.nodes(), [&](const NodeRef* old, const NodeRef* node) {
        if (old && node && (*old)->kind == (*node)->kind && haveSameReferences(**old, **node)) {
            return;
        }
        for (const NodeRef* version : {old, node}) {
            for (Key key : version ? referencesOf(**version) : QList<Key>()) {
                keys.insert(key);
            }
            if (version && isResource((*version)->kind)) {
                keys.insert((*version)->key);
            }
        }
    });
    for (Key key : std::as_const(keys)) {
        const auto missing = missingResourceAt(m_list.stored, key);
        missing ? m_list.put(Problem::of(*missing))
                : m_list.remove(Problem{Problem::Cause::MissingResource, key}.id());
    }
    for (const ResourceProblem& problem : std::exchange(m_nestingProblems, nestingProblemsOf(nesting))) {
        m_list.remove(Problem::of(problem).id());
    }
    for (const ResourceProblem& problem : std::as_const(m_nestingProblems)) {
        m_list.put(Problem::of(problem));
    }
}

} // namespace diorama
