#include "core/problems/Doubles.h"

#include "core/base/Hashing.h"
#include "core/evaluate/prefabs/Parts.h"
#include "core/evaluate/solids/Cuts.h"
#include "core/scene/NodeBytes.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <map>

namespace diorama {
namespace {

template <typename... Values>
quint64 mixed(const Values&... values) {
    return quint64(digestOfValues(values...));
}

/// A new parent changes the last digits of a place. Round numbers, decimal or binary, are kept away from the
/// edge between two thousandths, where that would tell twins apart.
double thousandthsOf(double number) {
    return std::floor(number * 1000 + 0.5625);
}

quint64 placeDigestOf(const glm::dmat4& world) {
    std::array<double, 15> numbers{};
    auto* next = numbers.begin();
    for (int axis = 0; axis < 3; ++axis) {
        // Length and direction go apart, so that a model in millimetres is told as finely as one in metres.
        const glm::dvec3 column(world[axis]);
        const double length = std::max(glm::length(column), 1e-30);
        for (double number :
             {std::log(length), column.x / length, column.y / length, column.z / length, world[3][axis]}) {
            *next++ = thousandthsOf(number);
        }
    }
    return mixed(numbers);
}

bool isGeometryOf(Kind kind, Field field) {
    using enum FieldGroup;
    constexpr FieldGroups geometry{Size, Cut,  Steps,  Arch,    Mesh, Range,
                                   Cone, Lens, Volume, Terrain, Path, Stroke};
    // What has no surface is told apart by its type: a spawn point may stand where a patrol begins.
    const bool goesByType = roleOf(kind) == KindRole::Marker || kind == Kind::Path;
    return geometry.contains(infoOf(field).group) || field == Field::Prefab ||
           (field == Field::Type && goesByType);
}

Node geometryFieldsOf(const Node& node) {
    Node bare{.kind = node.kind};
    std::ranges::copy_if(node.others, std::back_inserter(bare.others),
                         [&](const FieldValue& other) { return isGeometryOf(node.kind, other.field); });
    return bare;
}

bool standAlike(const Node& one, const Node& other) {
    return one.parent == other.parent && one.transform == other.transform && isPart(one) == isPart(other) &&
           one.has(Field::Visible) == other.has(Field::Visible) &&
           geometryFieldsOf(one) == geometryFieldsOf(other);
}

const Node* objectIn(const NodeRef* node) {
    return node && !isGenerated((*node)->key) && !isResource((*node)->kind) ? node->get() : nullptr;
}

bool liesUnderAny(const Scene& scene, const Node& node, const QList<Key>& sortedKeys) {
    const Node* above = scene.find(node.parent);
    while (above && !std::ranges::binary_search(sortedKeys, above->key)) {
        above = scene.find(above->parent);
    }
    return above != nullptr;
}

} // namespace

void Doubles::Content::add(const Content& other, int sign) {
    digest += quint64(sign) * other.digest;
    solids += sign * other.solids;
}

void Doubles::follow(ProblemList& list) {
    const Scene before = std::exchange(m_scene, list.shown);
    // The differences come in the order of their keys.
    QList<Key> stale;
    before.nodes().forEachDifference(m_scene.nodes(), [&](const NodeRef* was, const NodeRef* is) {
        const Node* old = objectIn(was);
        const Node* node = objectIn(is);
        if (old && node && standAlike(*old, *node)) {
            return;
        }
        if (old) {
            withdraw(*old);
        }
        if (node) {
            stale.append(node->key);
        } else if (old) {
            m_entries.remove(old->key);
            m_branches.remove(old->key);
        }
    });
    for (Key key : std::as_const(stale)) {
        if (const Node& node = *m_scene.find(key); !liesUnderAny(m_scene, node, stale)) {
            const Content content = renew(node, surroundingsUnder(node.parent));
            if (node.parent != noKey) {
                m_branches[node.parent].children.add(content);
                m_changedParents.insert(node.parent);
            }
        }
    }
    for (Key parent : std::exchange(m_changedParents, {})) {
        passUpwards(parent);
    }
    report(list);
}

QList<Problem> Doubles::within(const Scene& stored, Key prefab) {
    Doubles doubles;
    doubles.m_scene = stored;
    for (Key key : stored.children(prefab)) {
        doubles.renew(*stored.find(key), {});
    }
    QList<Problem> problems;
    for (Signature signature : std::as_const(doubles.m_changedTwins)) {
        if (auto problem = doubles.problemWith(signature)) {
            // The same objects may just have been doubles in the scene, and that problem has yet to go.
            problem->detail = QString::number(quint64(prefab));
            problems.append(*problem);
        }
    }
    return problems;
}

Doubles::Content Doubles::contentOf(const Node& node, quint64 own, const Content& children) {
    const bool isEmpty = (node.kind == Kind::Group || node.kind == Kind::Path) && children.digest == 0;
    if (own == 0 || isEmpty) {
        return {};
    }
    const bool isSolidItself = roleOf(node.kind) != KindRole::Group && !isCut(node);
    return {mixed(own, children.digest), children.solids + (isSolidItself ? 1 : 0)};
}

void Doubles::withdraw(const Node& node) {
    sign(node.key, 0);
    if (m_entries.contains(node.parent)) {
        const Content given =
            contentOf(node, m_entries.value(node.key).own, m_branches.value(node.key).passedOn);
        m_branches[node.parent].children.add(given, -1);
        m_changedParents.insert(node.parent);
    }
}

Doubles::Surroundings Doubles::surroundingsUnder(Key parent) const {
    QList<const Node*> above;
    for (const Node* node = m_scene.find(parent); node; node = m_scene.find(node->parent)) {
        above.prepend(node);
    }
    // From the top down, as `renew` goes, so that both round alike.
    Surroundings around;
    for (const Node* node : std::as_const(above)) {
        around.world = around.world * node->transform.matrix();
        around.isVisible = around.isVisible && node->get<bool>(Field::Visible);
        around.shape = isShape(node->kind) ? m_entries.value(node->key).own : around.shape;
    }
    return around;
}

Doubles::Content Doubles::renew(const Node& node, Surroundings around) {
    around.world = around.world * node.transform.matrix();
    around.isVisible = around.isVisible && node.get<bool>(Field::Visible) && node.kind != Kind::Note;
    const quint64 own = around.isVisible
                            ? mixed(summaryOf(geometryFieldsOf(node)).digest, placeDigestOf(around.world),
                                    isCut(node) ? around.shape : Signature{0})
                            : 0;
    m_entries[node.key].own = own;
    Branch branch{.shapeAbove = around.shape};
    around.shape = isShape(node.kind) ? own : around.shape;
    const QList<Key> children = m_scene.children(node.key);
    for (Key child : children) {
        branch.children.add(renew(*m_scene.find(child), around));
    }
    branch.passedOn = branch.children;
    if (children.isEmpty() && node.kind != Kind::Instance) {
        m_branches.remove(node.key);
    } else {
        m_branches.insert(node.key, branch);
    }
    return conclude(node, branch);
}

Doubles::Content Doubles::conclude(const Node& node, const Branch& branch) {
    const quint64 own = m_entries.value(node.key).own;
    const Content content = contentOf(node, own, branch.children);
    if (content == Content() || node.kind == Kind::Point || node.kind == Kind::Stroke) {
        sign(node.key, 0);
    } else if (node.kind == Kind::Group || isLand(node.kind)) {
        sign(node.key, content.digest);
    } else {
        const bool onlyCuts = node.kind == Kind::Instance && branch.children.solids == 0;
        sign(node.key, onlyCuts ? mixed(own, branch.shapeAbove) : own);
    }
    return content;
}

void Doubles::passUpwards(Key key) {
    while (m_entries.contains(key)) {
        const Node& node = *m_scene.find(key);
        Branch& branch = m_branches[key];
        const Content old =
            contentOf(node, m_entries.value(key).own, std::exchange(branch.passedOn, branch.children));
        const Content content = conclude(node, branch);
        if (content == old || !m_entries.contains(node.parent)) {
            return;
        }
        key = node.parent;
        Content& siblings = m_branches[key].children;
        siblings.add(old, -1);
        siblings.add(content);
    }
}

void Doubles::sign(Key key, Signature signature) {
    const auto noteTwinsWith = [&](Signature shared) {
        const QList<Key> twins = twinsWith(shared, 2);
        if (!twins.isEmpty()) {
            m_changedTwins.insert(shared);
            m_retwinned.insert(key);
            m_retwinned.insert(twins.size() == 1 ? twins.first() : key);
        }
    };
    const Signature old = std::exchange(m_entries[key].signature, signature);
    if (old != signature && old != 0) {
        m_signed.remove({old, key});
        noteTwinsWith(old);
    }
    if (old != signature && signature != 0) {
        noteTwinsWith(signature);
        m_signed.insert({signature, key}, {});
    }
}

QList<Key> Doubles::twinsWith(Signature signature, qsizetype most) const {
    QList<Key> keys;
    const auto end = m_signed.end();
    for (auto each = m_signed.at(m_signed.rankOf({signature, noKey}));
         each != end && each.key().first == signature && keys.size() < most; ++each) {
        keys.append(each.key().second);
    }
    return keys;
}

std::optional<Problem> Doubles::problemWith(Signature signature) const {
    std::map<Key, QList<Key>> byParent;
    for (Key key : twinsWith(signature, maxObjectsInProblem)) {
        byParent[m_scene.find(key)->parent].append(key);
    }
    // Of parents that are twins, the one with the most of these speaks for all.
    std::map<Signature, QList<Key>> byTwinParents;
    for (const auto& [parent, keys] : byParent) {
        const Signature shared = m_entries.value(parent).signature;
        QList<Key>& most = byTwinParents[shared == 0 ? mixed(parent) : shared];
        most = keys.size() > most.size() ? keys : most;
    }
    QList<Key> objects;
    QList<Key> parts;
    for (const auto& [shared, keys] : byTwinParents) {
        for (Key key : keys) {
            (isPart(*m_scene.find(key)) ? parts : objects).append(key);
        }
    }
    std::ranges::sort(objects);
    if (!objects.isEmpty() && !parts.isEmpty()) {
        objects.append(std::ranges::min(parts));
    }
    if (objects.size() < 2) {
        return std::nullopt;
    }
    return Problem{.cause = Problem::Cause::Double, .key = objects.first(), .objects = objects};
}

void Doubles::report(ProblemList& list) {
    for (Key parent : std::exchange(m_retwinned, {})) {
        for (Key child : m_scene.children(parent)) {
            m_changedTwins.insert(m_entries.value(child).signature);
        }
    }
    const QSet<Signature> changed = std::exchange(m_changedTwins, {});
    // All go first, since a problem's first object may have come to other twins.
    for (Signature signature : changed) {
        if (m_reported.contains(signature)) {
            list.remove(m_reported.take(signature));
        }
    }
    for (Signature signature : changed) {
        if (const auto problem = problemWith(signature)) {
            m_reported.insert(signature, problem->id());
            list.put(*problem);
        }
    }
}

} // namespace diorama
