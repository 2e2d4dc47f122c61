#include "core/problems/ProblemList.h"

#include "core/base/Text.h"
#include "core/evaluate/land/LandGeometry.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {
namespace {

constexpr qsizetype longestQuote = 80;

QString quotedName(const Node& node) {
    return displayName(node).left(longestQuote);
}

/// `“Orc”`, or `“Orc” in “Camp”` for a part.
QString holderInWords(const ProblemList& list, const Problem& problem) {
    const QString name = quotedName(*list.stored.find(problem.key));
    return problem.part.keys.isEmpty()
               ? Text::tr("“%1”").arg(name)
               : Text::tr("“%1” in “%2”").arg(problem.partName.left(longestQuote), name);
}

QString valueProblemText(const ProblemList& list, const Problem& problem) {
    const QList<TypeField> fields = fieldsOfType(*list.stored.find(problem.type));
    const TypeField& field = *fieldWithId(fields, problem.detail);
    const QString holder = holderInWords(list, problem);
    if (problem.cause == Problem::Cause::BadValue) {
        return Text::tr("%1 has %2 for “%3”, which needs %4.")
            .arg(holder, QString::fromUtf8(problem.value).left(longestQuote), field.name,
                 field.unmetNeed(problem.value).value_or(QString()));
    }
    const auto reference = NodeReference::fromJson(itemsOf(problem.value).at(problem.brokenItems.first()));
    const Key prefab = prefabAround(list.stored, reference->node);
    if (prefab != noKey && prefab != reference->node && prefab != prefabAround(list.stored, problem.key)) {
        return Text::tr("%1 points with “%2” at “%3”, which has gone into the prefab “%4”.")
            .arg(holder, field.name, quotedName(*list.stored.find(reference->node)),
                 quotedName(*list.stored.find(prefab)));
    }
    return problem.brokenItems.size() == 1
               ? Text::tr("%1 points with “%2” at an object that is gone.").arg(holder, field.name)
               : Text::tr("%1 points with “%2” at several objects that are gone.").arg(holder, field.name);
}

QString assetProblemText(const ProblemList& list, const Problem& problem) {
    const Node& user = list.objectOf(problem);
    const int more = int(problem.userCount) - 1;
    const QString users = more == 0 ? Text::tr("“%1”").arg(quotedName(user))
                                    : Text::tr("“%1” and %Ln more", nullptr, more).arg(quotedName(user));
    if (problem.lacksOnlyPictures) {
        return Text::tr("The model of %1 lacks a picture.").arg(users);
    }
    return user.get<MeshRef>(Field::Mesh).name.toString() == problem.detail
               ? Text::tr("The model of %1 is missing.").arg(users)
               : Text::tr("A picture of %1 is missing.").arg(users);
}

QString doubleProblemText(const ProblemList& list, const Problem& problem) {
    const Scene& scene = list.shown.contains(problem.key) ? list.shown : list.stored;
    const QString first = quotedName(*scene.find(problem.objects[0]));
    const QString second = quotedName(*scene.find(problem.objects[1]));
    const int more = int(problem.objects.size()) - 2;
    return (more == 0 ? Text::tr("“%1” and “%2” lie exactly on top of each other.")
                      : Text::tr("“%1”, “%2” and %Ln more lie exactly on top of each other.", nullptr, more))
        .arg(first, second);
}

} // namespace

const Problem* ProblemList::find(const Problem::Id& id) const {
    const auto* found = m_problems.find(id);
    return found ? found->get() : nullptr;
}

qsizetype ProblemList::countOf(Problem::Cause cause) const {
    return rowOf({cause, Key{~quint64{0}}, {}}) - firstRowOf(cause);
}

const Node& ProblemList::objectOf(const Problem& problem) const {
    const bool isMissing = problem.cause == Problem::Cause::MissingResource;
    return *stored.find(isMissing ? stored.firstUserOf(problem.key) : problem.key);
}

QString ProblemList::textOf(const Problem& problem) const {
    using enum Problem::Cause;
    QString text;
    switch (problem.cause) {
    case MissingResource:
    case Nesting:
        return problem.ofResource().text(stored);
    case Cut:
        return cutProblemOf(shown, *shown.find(problem.objects.first()));
    case Land:
        return landProblemOf(*shown.find(problem.objects.first()));
    case MissingAsset:
        return assetProblemText(*this, problem);
    case BrokenReference:
    case BadValue:
        text = valueProblemText(*this, problem);
        break;
    case StaleOverride:
        text =
            Text::tr("“%1” changes a part that its prefab no longer has.").arg(quotedName(objectOf(problem)));
        break;
    case Double:
        text = doubleProblemText(*this, problem);
        break;
    }
    const Node* prefab = stored.find(prefabAround(stored, problem.key));
    return prefab ? Text::tr("%1 That is in the prefab “%2”.").arg(text, quotedName(*prefab)) : text;
}

void ProblemList::put(const Problem& problem) {
    m_problems.insert(problem.id(), std::make_shared<const Problem>(problem));
}

} // namespace diorama
