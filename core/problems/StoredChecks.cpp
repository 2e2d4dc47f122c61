#include "core/problems/StoredChecks.h"

#include "core/problems/Doubles.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/types/NodeReference.h"

namespace diorama {
namespace {

/// A check notes this key, which no object has, if it has read where instances are.
constexpr Key placesOfInstances = environmentKey;

bool hasValuesToCheck(const Node* node) {
    return node && ((node->has(Field::Type) && node->has(Field::Properties)) || node->has(Field::Overrides));
}

bool differIn(const Node* one, const Node* other, std::initializer_list<Field> fields) {
    return !one || !other || one->kind != other->kind ||
           std::ranges::any_of(fields, [&](Field field) { return one->value(field) != other->value(field); });
}

bool isOfKind(const Node* node, Kind kind) {
    return node && node->kind == kind;
}

/// Whether it has instances, and each lies in the outer prefab, itself or through others.
bool isUsedOnlyWithin(const Scene& stored, Key prefab, Key outer) {
    QList<Key> inner{prefab};
    for (qsizetype index = 0; index < inner.size(); ++index) {
        if (inner[index] == noKey || stored.userCount(inner[index]) == 0) {
            return false;
        }
        for (Key user : stored.usersOf(inner[index])) {
            if (const Key around = prefabAround(stored, user); around != outer && !inner.contains(around)) {
                inner.append(around);
            }
        }
    }
    return true;
}

} // namespace

/// Of one subject.
class StoredChecks::Check {
public:
    Check(StoredChecks& checks, const Node& subject) : m_checks(checks), m_stored(checks.m_stored) {
        if (subject.kind == Kind::Prefab) {
            checkDefinition(subject.key);
        } else if (hasValuesToCheck(&subject) && prefabAround(m_stored, subject.key) == noKey) {
            checkNode(subject);
        }
    }

    QList<Problem> problems;
    QList<Key> read;

private:
    /// An instance, within which a reference that names its prefab is followed.
    struct Inside {
        Key prefab = noKey;
        const QHash<PartPath, qsizetype>* rows = nullptr;
        /// `noKey` for the prefab as it is with no overrides.
        Key instance = noKey;
    };

    bool isWithinLimits(Key prefab) const {
        return m_checks.m_nesting.measures().value(prefab).excess == Nesting::Excess::None;
    }

    const Definition& definitionOf(Key prefab) {
        const auto [found, isNew] = m_checks.m_definitions.try_emplace(prefab);
        if (isNew) {
            found->second.parts = partsOf(m_stored, m_checks.m_nesting, prefab);
            found->second.rows = rowsByPath(found->second.parts);
        }
        return found->second;
    }

    const QList<TypeField>& fieldsOf(Key type) {
        const auto [found, isNew] = m_checks.m_fields.try_emplace(type);
        if (const Node* node = isNew ? m_stored.find(type, Kind::Type) : nullptr) {
            found->second = fieldsOfType(*node);
        }
        read.append(type);
        return found->second;
    }

    void checkDefinition(Key prefab) {
        m_prefab = prefab;
        problems = Doubles::within(m_stored, prefab);
        if (!isWithinLimits(prefab)) {
            return;
        }
        const QList<Key> keys = withDescendants(m_stored, m_stored.children(prefab));
        if (std::ranges::none_of(keys, [&](Key key) { return mayHoldNodeReferences(*m_stored.find(key)); })) {
            std::ranges::for_each(keys, [&](Key key) { checkNode(*m_stored.find(key)); });
            return;
        }
        // Its parts have their references worked out.
        for (const Part& part : definitionOf(prefab).parts) {
            if (part.holder < 0) {
                checkNode(part.node);
            }
        }
    }

    void checkNode(const Node& node) {
        for (Problem problem : valueProblemsOf(node, {})) {
            problem.key = node.key;
            problems.append(problem);
        }
        if (node.has(Field::Overrides)) {
            checkOverrides(node);
        }
    }

    void checkOverrides(const Node& instance) {
        const auto prefab = instance.get<Key>(Field::Prefab);
        const Nesting& nesting = m_checks.m_nesting;
        read.append(prefab);
        if (m_prefab == noKey ? !nesting.isShown(prefab) : !nesting.hasPartsWhenNested(instance)) {
            return;
        }
        const QList<PartOverride> overrides = overridesOf(instance);
        const Definition& plain = definitionOf(prefab);
        QSet<PartPath> gone;
        bool touchesValues = false;
        for (const auto& [path, field, entry, value] : overrides) {
            if (!plain.rows.contains(path) && !gone.contains(path)) {
                gone.insert(path);
                problems.append({Problem::Cause::StaleOverride, instance.key, path});
            }
            touchesValues |= field == Field::Type || field == Field::Properties || field == Field::Removed;
        }
        if (touchesValues) {
            checkParts(instance, plain, overridden(plain.parts, overrides));
        }
    }

    void checkParts(const Node& instance, const Definition& plain, const Parts& parts) {
        const auto prefab = instance.get<Key>(Field::Prefab);
        const QHash<PartPath, qsizetype> rows = rowsByPath(parts);
        for (const qsizetype row : rows) {
            const Part& part = parts[row];
            const Node& original = plain.parts[row].node;
            const bool mayHaveLostTarget = part.pointsInside && rows.size() < plain.rows.size();
            if (!mayHaveLostTarget && !differIn(&part.node, &original, {Field::Type, Field::Properties})) {
                continue;
            }
            const QList<Problem> inherited = valueProblemsOf(original, {prefab, &plain.rows});
            for (Problem problem : valueProblemsOf(part.node, {prefab, &rows, instance.key})) {
                if (!inherited.contains(problem)) {
                    problem.key = instance.key;
                    problem.part = part.path;
                    problem.partName = displayName(part.node);
                    problems.append(problem);
                }
            }
        }
    }

    /// They do not yet say whose they are.
    QList<Problem> valueProblemsOf(const Node& node, const Inside& inside) {
        if (!node.has(Field::Type) || !node.has(Field::Properties)) {
            return {};
        }
        const auto type = node.get<Key>(Field::Type);
        const QList<TypeField>& fields = fieldsOf(type);
        QList<Problem> found;
        for (const auto& [id, json] : node.get<Properties>(Field::Properties).members()) {
            const TypeField* field = fieldWithId(fields, id);
            Problem problem{.cause = Problem::Cause::BadValue, .detail = id, .type = type, .value = json};
            if (field && field->unmetNeed(json)) {
                found.append(problem);
            } else if (field && field->type == ValueType::Node) {
                problem.cause = Problem::Cause::BrokenReference;
                problem.brokenItems = brokenItemsIn(json, inside);
                found += problem.brokenItems.isEmpty() ? QList<Problem>() : QList{problem};
            }
        }
        return found;
    }

    QList<qsizetype> brokenItemsIn(const QByteArray& json, const Inside& inside) {
        const QByteArrayList items = itemsOf(json);
        QList<qsizetype> broken;
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (const auto reference = NodeReference::fromJson(items[index]);
                reference && !reaches(*reference, inside)) {
                broken.append(index);
            }
        }
        return broken;
    }

    /// Whether a stored copy has the key of a part that its instance has removed.
    bool isTakenOut(const NodeReference& part) {
        if (m_prefab == noKey) {
            return reaches(part, {});
        }
        return std::ranges::any_of(part.spellings(), [&](const NodeReference& each) {
            return each.node != part.node && prefabAround(m_stored, each.node) == m_prefab;
        });
    }

    bool reaches(const NodeReference& reference, const Inside& inside) {
        if (reference.node == inside.prefab || reference.node == m_prefab) {
            const auto& rows = reference.node == inside.prefab ? *inside.rows : definitionOf(m_prefab).rows;
            return reference.part.keys.isEmpty() || rows.contains(reference.part) ||
                   (reference.node == inside.prefab && inside.instance != noKey &&
                    isTakenOut({inside.instance, reference.part}));
        }
        read.append(reference.target());
        if (const Node* target = m_checks.m_shown.find(reference.target());
            target && !isResource(target->kind)) {
            return true;
        }
        if (m_prefab == noKey) {
            return false;
        }
        // A prefab that was made inside another may still point at the nodes of that one.
        read.append(placesOfInstances);
        const Key outer = prefabAround(m_stored, reference.node);
        if (outer == noKey || !isWithinLimits(outer) || !isUsedOnlyWithin(m_stored, m_prefab, outer)) {
            return false;
        }
        const PartPath prefix =
            reference.node == outer ? PartPath() : prefixOf(*m_stored.find(reference.node));
        return reference.part.keys.isEmpty() || definitionOf(outer).rows.contains(prefix + reference.part);
    }

    StoredChecks& m_checks;
    const Scene& m_stored;
    /// The subject, if that is a definition.
    Key m_prefab = noKey;
};

void StoredChecks::follow(ProblemList& list, const Nesting& nesting) {
    const Scene before = std::exchange(m_stored, list.stored);
    before.nodes().forEachDifference(m_stored.nodes(), [&](const NodeRef* old, const NodeRef* node) {
        noteStored(before, old ? old->get() : nullptr, node ? node->get() : nullptr);
    });
    std::exchange(m_shown, list.shown)
        .nodes()
        .forEachDifference(list.shown.nodes(), [&](const NodeRef* old, const NodeRef* node) {
            if (!old || !node || (*old)->kind != (*node)->kind) {
                noteReadersOf((old ? *old : *node)->key);
            }
        });
    notePrefabs(nesting);

    const QSet<Key> stale = std::exchange(m_stale, {});
    // All go first, since a node takes its problems along into a definition.
    for (Key subject : stale) {
        forget(subject, list);
    }
    for (Key subject : stale) {
        const Node* node = m_stored.find(subject);
        if (!node) {
            continue;
        }
        const Check check(*this, *node);
        for (const Problem& problem : check.problems) {
            m_findings[subject].problems.append(problem.id());
            list.put(problem);
        }
        for (Key key : check.read) {
            if (m_readers.insert({key, subject}).second) {
                m_findings[subject].read.append(key);
            }
        }
    }
}

void StoredChecks::noteStored(const Scene& before, const Node* old, const Node* node) {
    const Key key = (node ? node : old)->key;
    if ((isOfKind(old, Kind::Type) || isOfKind(node, Kind::Type)) && differIn(old, node, {Field::Fields})) {
        m_fields.erase(key);
        m_hasTypeChanged = true;
        noteReadersOf(key);
    }
    if ((hasValuesToCheck(old) || hasValuesToCheck(node)) &&
        differIn(old, node, {Field::Type, Field::Properties, Field::Prefab, Field::Overrides})) {
        m_stale.insert(key);
    }
    if (differIn(old, node, {Field::Prefab, Field::Repeat, Field::Model})) {
        const auto usesPrefab = [](const Node* each) {
            return each && (each->has(Field::Prefab) || each->has(Field::Repeat) || each->has(Field::Model));
        };
        if (usesPrefab(old) || usesPrefab(node)) {
            noteReadersOf(placesOfInstances);
        }
    }
    if (old && node && old->parent != node->parent &&
        prefabAround(before, key) != prefabAround(m_stored, key)) {
        for (Key each : withDescendants(m_stored, {key})) {
            m_stale.insert(each);
        }
    }
}

void StoredChecks::notePrefabs(const Nesting& nesting) {
    const auto before = std::exchange(m_nesting, nesting).measures();
    const auto& now = m_nesting.measures();
    // A type says which values of a part are references.
    const bool haveAllChanged = std::exchange(m_hasTypeChanged, false);
    if (!haveAllChanged && before.isSharedWith(now)) {
        return;
    }
    for (Key prefab : before.keys() + now.keys()) {
        if (haveAllChanged || before.contains(prefab) != now.contains(prefab) ||
            before[prefab].version != now[prefab].version || before[prefab].excess != now[prefab].excess) {
            m_definitions.erase(prefab);
            m_stale.insert(prefab);
            noteReadersOf(prefab);
            noteReadersOf(placesOfInstances);
        }
    }
}

void StoredChecks::noteReadersOf(Key key) {
    for (auto each = m_readers.lower_bound({key, noKey}); each != m_readers.end() && each->first == key;
         ++each) {
        m_stale.insert(each->second);
    }
}

void StoredChecks::forget(Key subject, ProblemList& list) {
    const Findings findings = m_findings.take(subject);
    for (const Problem::Id& id : findings.problems) {
        list.remove(id);
    }
    for (Key key : findings.read) {
        m_readers.erase({key, subject});
    }
}

} // namespace diorama
