#include "core/evaluate/prefabs/Nesting.h"

#include "core/scene/Hierarchy.h"
#include "core/scene/NodeBytes.h"
#include "core/scene/Overrides.h"

#include <map>

namespace diorama {
namespace {

using Edges = QHash<Key, QSet<Key>>;

bool leadsTo(const Edges& edges, Key from, Key to) {
    QList<Key> open{from};
    QSet<Key> seen{from};
    while (!open.isEmpty() && !seen.contains(to)) {
        for (Key next : edges.value(open.takeLast())) {
            if (!seen.contains(next)) {
                seen.insert(next);
                open.append(next);
            }
        }
    }
    return seen.contains(to);
}

/// Those that hold others come after them. One that is in a cycle, or holds one, is left out.
QList<Key> innermostFirst(const Edges& edges) {
    Edges holders;
    QHash<Key, qsizetype> waiting;
    QList<Key> sorted;
    for (const auto& [outer, inners] : edges.asKeyValueRange()) {
        waiting.insert(outer, inners.size());
        for (Key inner : inners) {
            holders[inner].insert(outer);
        }
        if (inners.isEmpty()) {
            sorted.append(outer);
        }
    }
    for (qsizetype index = 0; index < sorted.size(); ++index) {
        for (Key outer : holders.value(sorted[index])) {
            if (--waiting[outer] == 0) {
                sorted.append(outer);
            }
        }
    }
    return sorted;
}

Digest mixed(Digest version, Key instance, Digest inner) {
    ByteWriter out;
    out.id(version);
    out.id(instance);
    out.id(inner);
    return digestOf(out.view());
}

bool isUsableWhenNested(const Nesting::Measure& measure) {
    return measure.excess == Nesting::Excess::None || measure.excess == Nesting::Excess::TooManyInstances;
}

} // namespace

bool Nesting::follow(const Scene& stored) {
    QSet<Key> changed;
    bool hasOtherInstances = false;
    if (!m_stored.hasPrefabs()) {
        const QList<Key> all = stored.resources(Kind::Prefab);
        changed = {all.begin(), all.end()};
        m_stored = stored;
    }
    m_stored.nodes().forEachDifference(stored.nodes(), [&](const NodeRef* before, const NodeRef* after) {
        const auto prefabOf = [](const NodeRef* node) {
            return node ? (*node)->get<Key>(Field::Prefab) : noKey;
        };
        hasOtherInstances = hasOtherInstances || prefabOf(before) != prefabOf(after);
        for (const auto& [scene, node] : {std::pair(&std::as_const(m_stored), before), {&stored, after}}) {
            if (node && ((*node)->parent != noKey || (*node)->kind == Kind::Prefab)) {
                changed.insert(prefabAround(*scene, (*node)->key));
            }
        }
    });
    m_stored = stored;
    changed.remove(noKey);
    for (Key prefab : std::as_const(changed)) {
        m_outlines.remove(prefab);
        if (stored.find(prefab, Kind::Prefab)) {
            outline(m_outlines[prefab], prefab, 1, 0);
        }
    }
    if (!changed.isEmpty()) {
        cutCycles();
        m_measures.clear();
        for (Key prefab : innermostFirst(edges())) {
            m_measures.insert(prefab, measure(prefab));
        }
    }
    if (changed.isEmpty() && !hasOtherInstances) {
        return false;
    }
    limitTotal();
    return true;
}

QList<Key> Nesting::instancesIn(Key prefab) const {
    QList<Key> instances;
    for (const auto& [instance, inner] : m_outlines.value(prefab).nested) {
        instances.append(instance);
    }
    return instances;
}

bool Nesting::hasPartsWhenNested(const Node& instance) const {
    const auto found = m_measures.constFind(instance.get<Key>(Field::Prefab));
    return found != m_measures.cend() && isUsableWhenNested(*found) && !m_cut.contains(instance.key);
}

bool Nesting::isShown(Key prefab) const {
    const auto found = m_measures.constFind(prefab);
    return found != m_measures.cend() && found->excess == Excess::None;
}

void Nesting::outline(Outline& whole, Key parent, int depth, int anchors) const {
    for (Key key : m_stored.children(parent)) {
        const Node& node = *m_stored.find(key);
        const auto [digest, bytes] = summaryOf(node);
        ++whole.own.parts;
        whole.own.bytes += bytes;
        whole.own.depth = std::max(whole.own.depth, depth);
        whole.own.version = Digest{quint64(whole.own.version) + quint64(digest)};
        whole.anchors = std::max(whole.anchors, anchors);
        if (node.kind == Kind::Instance) {
            whole.nested.append({key, node.get<Key>(Field::Prefab)});
        }
        outline(whole, key, depth + 1, anchors + (node.has(Field::Anchor) ? 1 : 0));
    }
}

QHash<Key, QSet<Key>> Nesting::edges() const {
    Edges all;
    for (const auto& [outer, whole] : m_outlines.asKeyValueRange()) {
        QSet<Key>& inners = all[outer];
        for (const auto& [instance, inner] : whole.nested) {
            if (m_outlines.contains(inner) && !m_cut.contains(instance)) {
                inners.insert(inner);
            }
        }
    }
    return all;
}

void Nesting::cutCycles() {
    m_cut.clear();
    const QList<Key> sorted = innermostFirst(edges());
    const QSet<Key> sound(sorted.begin(), sorted.end());
    std::map<Key, std::pair<Key, Key>> suspects;
    for (const auto& [outer, whole] : std::as_const(m_outlines).asKeyValueRange()) {
        for (const auto& [instance, inner] : whole.nested) {
            if (!sound.contains(outer) && !sound.contains(inner)) {
                suspects.insert({instance, {outer, inner}});
            }
        }
    }
    // Taken by rising key, the instance that closes a cycle is the highest in it.
    Edges kept;
    for (const auto& [instance, edge] : suspects) {
        const auto [outer, inner] = edge;
        if (!kept[outer].contains(inner) && leadsTo(kept, inner, outer)) {
            m_cut.insert(instance);
        } else {
            kept[outer].insert(inner);
        }
    }
}

Nesting::Measure Nesting::measure(Key prefab) const {
    const Outline whole = m_outlines.value(prefab);
    Measure total = whole.own;
    int innerDepth = 0;
    for (const auto& [instance, innerPrefab] : whole.nested) {
        if (hasPartsWhenNested(*m_stored.find(instance))) {
            const Measure inner = m_measures.value(innerPrefab);
            total.parts += inner.parts;
            total.bytes += inner.bytes;
            total.nesting = std::max(total.nesting, inner.nesting + 1);
            total.version = mixed(total.version, instance, inner.version);
            innerDepth = std::max(innerDepth, inner.depth);
        }
    }
    total.depth += (whole.anchors + 1) * innerDepth;
    if (total.parts > maxPartsOfPrefab || total.bytes > maxSceneBytes) {
        total.excess = Excess::TooLarge;
    } else if (total.nesting > maxNesting || total.depth > maxPartDepth) {
        total.excess = Excess::TooDeep;
    }
    return total;
}

void Nesting::limitTotal() {
    QHash<Key, qsizetype> nestedCounts;
    for (const Outline& whole : std::as_const(m_outlines)) {
        for (const auto& [instance, inner] : whole.nested) {
            ++nestedCounts[inner];
        }
    }
    // The parts of all its instances, the prefab, and their bytes.
    std::vector<std::tuple<qsizetype, Key, qsizetype>> shares;
    for (const auto& [prefab, each] : std::as_const(m_measures).asKeyValueRange()) {
        const qsizetype count = m_stored.userCount(prefab) - nestedCounts.value(prefab);
        if (isUsableWhenNested(each)) {
            shares.emplace_back(count * each.parts, prefab, count * each.bytes);
        }
    }
    std::ranges::sort(shares);
    qsizetype partsLeft = maxShownParts;
    qsizetype bytesLeft = maxSceneBytes;
    for (const auto& [parts, prefab, bytes] : shares) {
        const bool fits = parts <= partsLeft && bytes <= bytesLeft;
        partsLeft -= fits ? parts : 0;
        bytesLeft -= fits ? bytes : 0;
        m_measures[prefab].excess = fits ? Excess::None : Excess::TooManyInstances;
    }
}

} // namespace diorama
