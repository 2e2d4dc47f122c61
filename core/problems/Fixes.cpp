#include "core/problems/Fixes.h"

#include "core/authoring/DeletingResources.h"
#include "core/base/Text.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/TypedValues.h"

namespace diorama {
namespace {

constexpr qsizetype longestInLabel = 24;

QString shortenedForLabel(const QString& text) {
    return text.size() > longestInLabel ? text.left(longestInLabel - 1) + u'…' : text;
}

TypeField typeFieldAt(const Scene& stored, const Problem& problem) {
    return *fieldWithId(fieldsOfType(*stored.find(problem.type)), problem.detail);
}

} // namespace

bool mayHaveFix(Problem::Cause cause) {
    using enum Problem::Cause;
    return cause == BrokenReference || cause == BadValue || cause == MissingResource ||
           cause == StaleOverride || cause == Double;
}

std::optional<ProblemFix> ProblemFixer::fixFor(const Problem& problem) {
    switch (problem.cause) {
    case Problem::Cause::BrokenReference:
        return fixOfReference(problem);
    case Problem::Cause::BadValue:
        return fixOfValue(problem);
    case Problem::Cause::MissingResource:
        return fixOfResource(problem);
    case Problem::Cause::StaleOverride:
        return fixOfOverride(problem);
    case Problem::Cause::Double:
        return fixOfDouble(problem);
    default:
        return std::nullopt;
    }
}

ProblemFixer::Several ProblemFixer::fixAll(Problem::Cause cause, qsizetype most) {
    Several several;
    ProblemFix all;
    const qsizetype first = m_list.firstRowOf(cause);
    const qsizetype end = first + std::min(most, m_list.countOf(cause));
    for (qsizetype row = first; row < end; ++row) {
        if (const auto fix = fixFor(m_list.at(row)); fix && fix->warning.isEmpty()) {
            ++several.fixed;
            all.expectations += fix->expectations;
            all.changes += fix->changes;
        }
    }
    several.edit = several.fixed > 0 ? std::optional(all.edit()) : std::nullopt;
    return several;
}

ProblemFix ProblemFixer::fixOfReference(const Problem& problem) {
    QByteArrayList items = itemsOf(storedValueOf(problem));
    QString heirName;
    for (qsizetype index : problem.brokenItems) {
        const auto reference = NodeReference::fromJson(items.at(index));
        const auto heir = reference ? heirOf(*reference) : std::nullopt;
        items[index] = heir ? heir->toJson() : QByteArray();
        heirName = heir ? displayName(*m_list.shown.find(heir->target())) : heirName;
    }
    items.removeAll(QByteArray());
    const QString label = heirName.isEmpty() ? Text::tr("Clear the Reference")
                                             : Text::tr("Point at “%1”").arg(shortenedForLabel(heirName));
    if (typeFieldAt(m_list.stored, problem).isList) {
        return setting(problem, label, listOf(items));
    }
    return setting(problem, label, items.isEmpty() ? std::nullopt : std::optional(items.first()));
}

ProblemFix ProblemFixer::fixOfValue(const Problem& problem) const {
    const TypeField field = typeFieldAt(m_list.stored, problem);
    const std::optional<QByteArray> nearest = field.nearestFit(storedValueOf(problem));
    const QString words =
        shortenedForLabel(typedValueText(m_list.shown, field, nearest.value_or(field.defaultValue())));
    return setting(problem, (nearest ? Text::tr("Set to %1") : Text::tr("Use the Default: %1")).arg(words),
                   nearest);
}

std::optional<ProblemFix> ProblemFixer::fixOfResource(const Problem& problem) const {
    if (const std::optional<Edit> restoring = restoringResource(m_draft, problem.key)) {
        return ProblemFix{.label = Text::tr("Restore"), .changes = {*restoring}};
    }
    if (problem.resourceCause == ResourceProblem::Cause::MissingPrefab) {
        return std::nullopt;
    }
    return ProblemFix{.label = Text::tr("Stop Using It"),
                      .warning = Text::tr("The history no longer holds it. If it comes back with a merge, "
                                          "these objects will not get it again."),
                      .changes = {swappingResources(m_list.stored, {problem.key}, noKey)}};
}

ProblemFix ProblemFixer::fixOfOverride(const Problem& problem) const {
    QList<PartOverride> stale = overridesOf(*m_list.stored.find(problem.key));
    stale.removeIf([&](const PartOverride& each) { return each.path != problem.part; });
    return {.label = Text::tr("Remove the Override"),
            .expectations = {Expect::asIn(m_list.stored, {problem.key}, Field::Prefab)},
            .changes = {Override{problem.key, {}, stale}}};
}

std::optional<ProblemFix> ProblemFixer::fixOfDouble(const Problem& problem) {
    const auto [kept, deleted, warning] = m_doubles.choose(problem);
    if (deleted.isEmpty()) {
        return std::nullopt;
    }
    const Node* shown = m_list.shown.find(kept);
    const Key witness = shown ? instanceAround(m_list.shown, *shown).key : kept;
    const QString label =
        deleted.size() == 1
            ? Text::tr("Delete “%1”")
                  .arg(shortenedForLabel(displayName(*m_list.stored.find(deleted.first()))))
            : Text::tr("Keep Only “%1”")
                  .arg(shortenedForLabel(displayName(shown ? *shown : *m_list.stored.find(kept))));
    return ProblemFix{
        label, warning, {Expect::asIn(m_list.stored, deleted + QList{witness})}, {Delete{deleted}}};
}

QByteArray ProblemFixer::storedValueOf(const Problem& problem) const {
    const Node& node = *m_list.stored.find(problem.key);
    const auto held = problem.part.keys.isEmpty()
                          ? node.get<Properties>(Field::Properties).jsonOf(problem.detail)
                          : node.get<Properties>(Field::Overrides)
                                .jsonOf(PartOverride{problem.part, Field::Properties, problem.detail}.name());
    // One that comes from the prefab becomes an override, which names the instance in the prefab's place.
    return held ? *held : withReferencesIn(problem.value, [&](const NodeReference& reference) {
        return reference.node == node.get<Key>(Field::Prefab) ? NodeReference{node.key, reference.part}
                                                              : reference;
    });
}

ProblemFix ProblemFixer::setting(const Problem& problem, const QString& label,
                                 const std::optional<QByteArray>& json) const {
    const Properties entry =
        json ? Properties::fromMembers({{problem.detail, *json}}).value_or(Properties()) : Properties();
    const bool isOwn = problem.part.keys.isEmpty();
    const PartOverride override{problem.part, Field::Properties, problem.detail, entry};
    return {.label = label,
            .expectations = {Expect::asIn(m_list.stored, {problem.key},
                                          isOwn ? Field::Properties : Field::Overrides)},
            .changes = {isOwn ? Edit(Set{{problem.key}, Field::Properties, entry, problem.detail})
                              : Edit(Override{problem.key, {override}})}};
}

std::optional<NodeReference> ProblemFixer::heirOf(const NodeReference& reference) {
    const Scene& shown = m_list.shown;
    if (prefabAround(m_list.stored, reference.node) == noKey) {
        return std::nullopt;
    }
    if (!m_parts) {
        m_parts.emplace();
        for (const NodeRef& node : shown.nodes()) {
            if (isPart(*node) && !isGenerated(node->key)) {
                m_parts->insert(node->get<Key>(Field::Part), node->key);
            }
        }
    }
    if (m_parts->count(reference.node) != 1) {
        return std::nullopt;
    }
    const Node& part = *shown.find(m_parts->value(reference.node));
    NodeReference heir = referenceTo(shown, part.key);
    heir.part = reference.part.keys.isEmpty() ? heir.part : prefixOf(part) + reference.part;
    return shown.contains(heir.target()) ? std::optional(heir) : std::nullopt;
}

} // namespace diorama
