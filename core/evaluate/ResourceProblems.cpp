#include "core/evaluate/ResourceProblems.h"

#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/Overrides.h"
#include "core/scene/References.h"

namespace diorama {
namespace {

QString nameAt(const Scene& scene, Key key) {
    const Node* node = scene.find(key);
    return node ? displayName(*node).left(80) : QString();
}

ResourceProblem::Cause causeOf(Nesting::Excess excess) {
    if (excess == Nesting::Excess::TooManyInstances) {
        return ResourceProblem::Cause::TooManyInstances;
    }
    return excess == Nesting::Excess::TooDeep ? ResourceProblem::Cause::TooDeep
                                              : ResourceProblem::Cause::TooLarge;
}

} // namespace

QList<Key> ResourceProblem::affected(const Scene& stored) const {
    return cause == Cause::Cycle ? QList{key} : stored.usersOf(key);
}

QString ResourceProblem::text(const Scene& stored) const {
    const QList<Key> users = affected(stored);
    const QString first = nameAt(stored, users.value(0));
    const int more = int(users.size()) - 1;
    switch (cause) {
    case Cause::MissingPrefab:
        return more == 0
                   ? Text::tr("“%1” is empty, because its prefab is gone.").arg(first)
                   : Text::tr("“%1” and %Ln more are empty, because their prefab is gone.", nullptr, more)
                         .arg(first);
    case Cause::MissingMaterial:
        return more == 0 ? Text::tr("The material of “%1” is gone.").arg(first)
                         : Text::tr("The material of “%1” and %Ln more is gone.", nullptr, more).arg(first);
    case Cause::MissingType:
        return more == 0 ? Text::tr("The type of “%1” is gone.").arg(first)
                         : Text::tr("The type of “%1” and %Ln more is gone.", nullptr, more).arg(first);
    case Cause::Cycle:
        return Text::tr("The prefab “%1” holds itself, so “%2” inside it is left empty.")
            .arg(nameAt(stored, prefabAround(stored, key)), first);
    case Cause::TooDeep:
    case Cause::TooLarge:
    case Cause::TooManyInstances:
        break;
    }
    return Text::tr("The instances of “%1” are left empty: %2.").arg(nameAt(stored, key), refusal(stored));
}

QString ResourceProblem::refusal(const Scene& stored) const {
    switch (cause) {
    case Cause::Cycle:
        return Text::tr("the prefab \"%1\" would be inside itself: prefabs cannot form a cycle")
            .arg(nameAt(stored, prefabAround(stored, key)));
    case Cause::TooDeep:
        return Text::tr("prefabs can be nested up to %1 deep, and their parts up to %2 deep")
            .arg(maxNesting)
            .arg(maxPartDepth);
    case Cause::TooLarge:
        return Text::tr("a prefab has at most %L1 parts, counting those of the prefabs inside it")
            .arg(maxPartsOfPrefab);
    case Cause::TooManyInstances:
        return Text::tr("all instances together have at most %L1 parts, and %2 MiB of values")
            .arg(maxShownParts)
            .arg(maxSceneBytes >> 20);
    case Cause::MissingPrefab:
        return Text::tr("there is no prefab %1; it may have been deleted").arg(quint64(key));
    case Cause::MissingType:
        return Text::tr("there is no type %1; it may have been deleted").arg(quint64(key));
    case Cause::MissingMaterial:
        break;
    }
    return Text::tr("there is no material %1; it may have been deleted").arg(quint64(key));
}

std::optional<ResourceProblem> missingResourceAt(const Scene& stored, Key key) {
    if (stored.userCount(key) == 0) {
        return std::nullopt;
    }
    const Kind kind = kindExpectedAt(*stored.find(stored.firstUserOf(key)), key);
    if (stored.find(key, kind)) {
        return std::nullopt;
    }
    using enum ResourceProblem::Cause;
    return ResourceProblem{kind == Kind::Prefab ? MissingPrefab
                           : kind == Kind::Type ? MissingType
                                                : MissingMaterial,
                           key};
}

QList<ResourceProblem> nestingProblemsOf(const Nesting& nesting) {
    QList<ResourceProblem> problems;
    for (Key instance : nesting.cutInstances()) {
        problems.append({ResourceProblem::Cause::Cycle, instance});
    }
    for (const auto& [prefab, measure] : nesting.measures().asKeyValueRange()) {
        if (measure.excess != Nesting::Excess::None) {
            problems.append({causeOf(measure.excess), prefab});
        }
    }
    return problems;
}

QList<ResourceProblem> resourceProblemsOf(const Scene& stored, const Nesting& nesting) {
    QList<ResourceProblem> problems = nestingProblemsOf(nesting);
    for (Key key : stored.usedKeys()) {
        if (const auto missing = missingResourceAt(stored, key)) {
            problems.append(*missing);
        }
    }
    std::sort(problems.begin(), problems.end());
    return problems;
}

QList<ResourceProblem> ResourceProblemWatch::follow(const Scene& stored) {
    if (stored.hasPrefabs()) {
        m_nesting.follow(stored);
    } else {
        m_nesting = {};
    }
    const std::map<ResourceProblem, qsizetype> known = std::exchange(m_known, {});
    QList<ResourceProblem> news;
    for (const ResourceProblem& problem : resourceProblemsOf(stored, m_nesting)) {
        const qsizetype users = m_known[problem] = stored.userCount(problem.key);
        if (const auto old = known.find(problem); old == known.end() || old->second < users) {
            news.append(problem);
        }
    }
    return news;
}

QList<ResourceProblem> ResourceProblemWatch::problems() const {
    QList<ResourceProblem> all;
    for (const auto& [problem, users] : m_known) {
        all.append(problem);
    }
    return all;
}

} // namespace diorama
