#include "core/problems/DoubleChoice.h"

#include "core/base/Text.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/NodeReference.h"

#include <map>

namespace diorama {
namespace {

/// Duplicate gives a copy a number.
QString nameWithoutNumber(const Node& node) {
    QString name = displayName(node);
    while (!name.isEmpty() && (name.back().isDigit() || name.back().isSpace())) {
        name.chop(1);
    }
    return name;
}

/// Whether one object has all that another has, with all under them.
class Coverage {
public:
    Coverage(const Scene& scene, Key kept, Key copy) : m_scene(scene), m_top(copy) {
        m_pairsUp = pairUp(kept, copy);
    }

    bool isWhole() const {
        return m_pairsUp && std::ranges::all_of(m_counterparts, [&](const auto& pair) {
                   return covers(*m_scene.find(pair.second), *m_scene.find(pair.first));
               });
    }

private:
    bool pairUp(Key kept, Key copy) {
        m_counterparts[copy] = kept;
        const QList<Key> keptChildren = m_scene.children(kept);
        const QList<Key> children = m_scene.children(copy);
        return children.size() <= keptChildren.size() &&
               std::equal(children.begin(), children.end(), keptChildren.begin(),
                          [&](Key child, Key keptChild) { return pairUp(keptChild, child); });
    }

    /// A copy's references point at its own nodes, where the original's point at the original's.
    Node comparable(const Node& node) const {
        return withNodeReferencesMapped(detached(node), [&](const NodeReference& reference) {
            const auto found = m_counterparts.find(reference.target());
            return NodeReference{found == m_counterparts.end() ? reference.target() : found->second};
        });
    }

    bool covers(const Node& kept, const Node& copy) const {
        const bool hasOwnName = nameWithoutNumber(copy) != nameWithoutNumber(kept) &&
                                nameWithoutNumber(copy) != labelOf(copy.kind);
        if (kept.kind != copy.kind || hasOwnName || (copy.key != m_top && kept.transform != copy.transform)) {
            return false;
        }
        const Node whole = comparable(kept);
        return std::ranges::all_of(comparable(copy).others, [&](const FieldValue& other) {
            if (!isMap(other.field)) {
                // Each import has an id of its own.
                return whole.value(other.field) == other.value || other.field == Field::SourceId;
            }
            const Properties::Members members = whole.get<Properties>(other.field).members();
            return std::ranges::all_of(std::get<Properties>(other.value).members(),
                                       [&](const auto& member) { return members.contains(member); });
        });
    }

    const Scene& m_scene;
    const Key m_top;
    std::map<Key, Key> m_counterparts;
    bool m_pairsUp = false;
};

/// A rough measure of the work that has gone into a node and those under it.
qsizetype workIn(const Scene& scene, Key top) {
    qsizetype work = 0;
    for (Key key : withDescendants(scene, {top})) {
        const Node& node = *scene.find(key);
        work += 1 + (nameWithoutNumber(node) == labelOf(node.kind) ? 0 : 1);
        for (const auto& [field, value] : node.others) {
            work += isMap(field) ? std::get<Properties>(value).members().size() : 1;
        }
    }
    return work;
}

} // namespace

DoubleChoice DoubleChooser::choose(const Problem& problem) {
    const Scene& scene = m_list.shown.contains(problem.key) ? m_list.shown : m_list.stored;
    std::map<Key, bool> needed;
    using Rank = std::tuple<bool, bool, bool, qsizetype, double, Key>;
    QList<Rank> ranks;
    for (Key key : problem.objects) {
        const Node& node = *scene.find(key);
        needed[key] = isNeeded(scene, key);
        ranks.append(
            Rank(!isPart(node), !needed[key], !isLocked(scene, key), -workIn(scene, key), node.order, key));
    }
    DoubleChoice choice{std::get<Key>(std::ranges::min(ranks))};
    for (Key key : problem.objects) {
        if (isWithin(scene, choice.kept, key)) {
            continue;
        }
        choice.deleted.append(key);
        const QString name = displayName(*scene.find(key)).left(80);
        if (needed[key]) {
            choice.warning =
                Text::tr("Other objects point at “%1” or change it, and will lose it.").arg(name);
        } else if (choice.warning.isEmpty() && !Coverage(scene, choice.kept, key).isWhole()) {
            choice.warning =
                Text::tr("“%1” differs from “%2” in its name, values or children, and those will be lost.")
                    .arg(name, displayName(*scene.find(choice.kept)).left(80));
        }
    }
    return choice;
}

bool DoubleChooser::isNeeded(const Scene& scene, Key key) {
    const bool isInDefinition = !m_list.shown.contains(key);
    return std::ranges::any_of(withDescendants(scene, {key}), [&](Key each) {
        const QList<Key> holders =
            m_list.stored.possibleReferrersOf(each) +
            (isInDefinition ? namersOfParts().values(each) : m_list.shown.possibleReferrersOf(each));
        return std::ranges::any_of(holders, [&](Key holder) { return !isWithin(scene, holder, key); });
    });
}

const QMultiHash<Key, Key>& DoubleChooser::namersOfParts() {
    if (m_namersOfParts) {
        return *m_namersOfParts;
    }
    m_namersOfParts.emplace();
    for (const NodeRef& node : m_list.stored.nodes()) {
        QList<Key> named = anchoredPath(*node).value_or(PartPath()).keys;
        for (const PartOverride& override : overridesOf(*node)) {
            named += override.path.keys;
        }
        if (mayHoldNodeReferences(*node)) {
            withNodeReferencesMapped(*node, [&](const NodeReference& reference) {
                named += QList{reference.node} + reference.part.keys;
                return reference;
            });
        }
        for (Key key : std::as_const(named)) {
            m_namersOfParts->insert(key, node->key);
        }
    }
    return *m_namersOfParts;
}

} // namespace diorama
