#include "core/evaluate/prefabs/Parts.h"

#include "core/scene/Hierarchy.h"
#include "core/scene/types/NodeReference.h"

#include <map>

namespace diorama {
namespace {

void setPath(Part& part, PartPath path, const PartPath& prefix, int level) {
    part.path = std::move(path);
    part.node.set(Field::PartPath, part.path.toString());
    part.node.set(Field::PartLevel, level);
    if (part.node.kind == Kind::Instance) {
        part.node.set(Field::PartPrefix, prefix.toString());
    }
}

class PartMaker {
public:
    PartMaker(const Scene& stored, const Nesting& nesting) : m_stored(stored), m_nesting(nesting) {}

    const Parts& partsOf(Key prefab) {
        if (!m_known.contains(prefab)) {
            Parts parts;
            do {
                parts.clear();
                addChildren(parts, prefab, -1);
            } while (dropClashingPaths(parts));
            pointInside(parts, prefab);
            m_known.emplace(prefab, std::move(parts));
        }
        return m_known.at(prefab);
    }

private:
    /// A path that a node has kept can meet the part that it was taken from, as when that part is brought
    /// back. The node then goes by its key. Returns whether there is a new such node.
    bool dropClashingPaths(const Parts& parts) {
        const auto keepsPath = [&](const Part& part) {
            const Node& node = *m_stored.find(part.node.key);
            return part.holder < 0 && !m_clashing.contains(node.key) &&
                   (node.has(Field::PartPath) || node.has(Field::PartPrefix));
        };
        const auto outermost = [&](qsizetype row) -> const Part& {
            while (parts[row].holder >= 0) {
                row = parts[row].holder;
            }
            return parts[row];
        };
        const auto rows =
            std::ranges::any_of(parts, keepsPath) ? rowsByPath(parts) : QHash<PartPath, qsizetype>();
        QSet<Key> found;
        for (qsizetype row = 0; row < std::ssize(parts); ++row) {
            if (const qsizetype first = rows.value(parts[row].path, row);
                first != row && parts[row].isShown()) {
                const Part& loser = keepsPath(outermost(row)) ? outermost(row) : outermost(first);
                found += keepsPath(loser) ? QSet{loser.node.key} : QSet<Key>();
            }
        }
        m_clashing += found;
        return !found.isEmpty();
    }

    /// Rewrites the references to nodes of the definition, and to the parts of instances among those.
    void pointInside(Parts& parts, Key prefab) const {
        if (std::ranges::none_of(parts, mayHoldNodeReferences, &Part::node)) {
            return;
        }
        QHash<Key, std::pair<PartPath, std::optional<PartPath>>> pathsAndPrefixes{{prefab, {{}, PartPath()}}};
        for (const Part& part : parts) {
            // Making a prefab inside a definition leaves its nodes' paths as they were.
            if (part.holder < 0 || part.path == PartPath{{part.node.key}}) {
                const bool isInstance = part.node.kind == Kind::Instance;
                pathsAndPrefixes.insert(
                    part.node.key,
                    {part.path, isInstance ? std::optional(prefixOf(part.node)) : std::nullopt});
            }
        }
        for (Part& part : parts) {
            part.node = withNodeReferencesMapped(m_stored, part.node, [&](const NodeReference& reference) {
                for (const NodeReference& each : reference.spellings()) {
                    const auto found = pathsAndPrefixes.constFind(each.node);
                    if (found != pathsAndPrefixes.cend() && (each.part.keys.isEmpty() || found->second)) {
                        part.pointsInside = true;
                        return NodeReference{prefab, each.part.keys.isEmpty() ? found->first
                                                                              : *found->second + each.part};
                    }
                }
                return reference;
            });
        }
    }

    Node nodeAt(Key key) const {
        return m_clashing.contains(key) ? detached(*m_stored.find(key)) : *m_stored.find(key);
    }

    void addChildren(Parts& parts, Key parent, qsizetype parentRow) {
        for (Key key : m_stored.children(parent)) {
            add(parts, nodeAt(key), parentRow);
        }
    }

    static qsizetype append(Parts& parts, const Node& node, qsizetype parentRow) {
        Part& part = parts.emplace_back(Part{.node = node.with(Field::Part, node.key), .parent = parentRow});
        setPath(part, pathOf(node), prefixOf(node), 1);
        return std::ssize(parts) - 1;
    }

    void add(Parts& parts, const Node& node, qsizetype parentRow) {
        const qsizetype row = append(parts, node, parentRow);
        if (node.kind != Kind::Instance || !m_nesting.hasPartsWhenNested(node)) {
            addChildren(parts, node.key, row);
            return;
        }
        Parts inner = partsOf(node.get<Key>(Field::Prefab));
        for (Part& part : inner) {
            if (part.pointsInside) {
                part.node = part.nodeWithin(node);
                part.pointsInside = false;
            }
        }
        inner = overridden(std::move(inner), overridesOf(node));
        const auto innerRows =
            m_stored.childCount(node.key) > 0 ? rowsByPath(inner) : QHash<PartPath, qsizetype>();
        const PartPath prefix = prefixOf(node);
        for (Part& part : inner) {
            // The instance's own row is the one before the first, just as -1 is.
            part.parent += row + 1;
            part.holder += row + 1;
            const PartPath own = part.node.kind == Kind::Instance ? prefixOf(part.node) : PartPath();
            setPath(part, prefix + part.path, prefix + own, part.node.get<int>(Field::PartLevel) + 1);
            parts.push_back(std::move(part));
        }
        for (Key key : m_stored.children(node.key)) {
            const Node child = nodeAt(key);
            const auto anchored = innerRows.constFind(anchoredPath(child).value_or(PartPath()));
            if (anchored == innerRows.cend()) {
                add(parts, child, row);
                continue;
            }
            parts[append(parts, child, row + 1 + *anchored)].isAnchor = true;
            addChildren(parts, key, row + 1 + *anchored);
        }
    }

    const Scene& m_stored;
    const Nesting& m_nesting;
    std::map<Key, Parts> m_known;
    QSet<Key> m_clashing;
};

} // namespace

Node Part::nodeWithin(const Node& instance) const {
    if (!pointsInside) {
        return node;
    }
    const auto prefab = instance.get<Key>(Field::Prefab);
    // An override may have taken its type away, and must not bring the prefab's key to light.
    const Node mapped =
        withNodeReferencesMapped(node.with(Field::Type, prefab), [&](const NodeReference& each) {
            return each.node == prefab ? NodeReference{instance.key, each.part} : each;
        });
    return mapped.with(Field::Type, node.value(Field::Type));
}

Parts partsOf(const Scene& stored, const Nesting& nesting, Key prefab) {
    return PartMaker(stored, nesting).partsOf(prefab);
}

Parts overridden(Parts parts, const QList<PartOverride>& overrides) {
    if (overrides.isEmpty()) {
        return parts;
    }
    const QHash<PartPath, qsizetype> rows = rowsByPath(parts);
    std::map<qsizetype, QList<PartOverride>> passedInwards;
    for (const PartOverride& override : overrides) {
        const auto row = rows.constFind(override.path);
        if (row == rows.cend()) {
            continue;
        }
        Part& part = parts[*row];
        part.node = override.appliedTo(std::move(part.node));
        part.isRemoved =
            part.isRemoved || (override.field == Field::Removed && override.value == Value(true));
        for (qsizetype holder = part.holder; holder >= 0; holder = parts[holder].holder) {
            passedInwards[holder].emplace_back(override).path =
                override.path.after(prefixOf(parts[holder].node));
        }
    }
    for (const auto& [holder, passed] : passedInwards) {
        Node& node = parts[holder].node;
        node.set(Field::Overrides, withOverrides(node.get<Properties>(Field::Overrides), passed));
    }
    for (Part& part : parts) {
        part.isRemoved = part.isRemoved || (part.parent >= 0 && parts[part.parent].isRemoved);
    }
    return parts;
}

QHash<PartPath, qsizetype> rowsByPath(const Parts& parts) {
    QHash<PartPath, qsizetype> rows;
    rows.reserve(std::ssize(parts));
    // Backwards, so that of two parts with one path the first counts.
    for (qsizetype row = std::ssize(parts) - 1; row >= 0; --row) {
        if (parts[row].isShown()) {
            rows.insert(parts[row].path, row);
        }
    }
    return rows;
}

Key freePartKey(Key instance, const PartPath& path, Key part, const std::function<bool(Key)>& isTaken) {
    Key key = partKey(instance, path);
    while (isTaken(key)) {
        key = partKey(key, {{part}});
    }
    return key;
}

const Node& instanceAround(const Scene& shown, const Node& node) {
    const Node* above = &node;
    while (isPart(*above)) {
        above = shown.find(above->parent);
    }
    return *above;
}

QList<Key> storedKeysUnder(const Scene& shown, const QList<Key>& keys) {
    QList<Key> stored = withDescendants(shown, keys);
    for (Key& key : stored) {
        key = isPart(*shown.find(key)) ? shown.find(key)->get<Key>(Field::Part) : key;
    }
    return stored;
}

Node detached(Node node) {
    node.others.removeIf([](const FieldValue& other) {
        return other.field == Field::PartPath || other.field == Field::PartPrefix ||
               infoOf(other.field).group == FieldGroup::Derived;
    });
    return node;
}

} // namespace diorama
