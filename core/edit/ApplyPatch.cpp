#include "core/edit/ApplyPatch.h"

#include "core/base/Text.h"
#include "core/edit/Address.h"
#include "core/edit/PlacementFields.h"
#include "core/edit/Relocation.h"
#include "core/edit/ShapeSides.h"
#include "core/edit/edits/Override.h"
#include "core/edit/merge/TransformTable.h"

#include <QSet>

#include <map>

namespace diorama {
namespace {

bool takesNewParent(const Node& now, const Node& before, const Node& after, LaterWork laterWork) {
    return before.parent != after.parent &&
           (laterWork == LaterWork::Overwrite || now.parent == before.parent);
}

/// Its transform is provisional if the node `needsRelocating`.
Result<Node> withChange(const Node& now, const Node& before, const Node& after, LaterWork laterWork) {
    if (now == before) {
        return after;
    }
    QList<Address> changed = differingAddresses(before, after);
    const QList<Address> since =
        laterWork == LaterWork::Keep ? differingAddresses(before, now) : QList<Address>();
    const QSet<Address> overwritten(since.begin(), since.end());
    const bool hasOneParent = now.parent == before.parent && before.parent == after.parent;
    changed.removeIf([&](const Address& address) {
        return overwritten.contains(address) || (!hasOneParent && isPlacing(address.field));
    });
    const bool keepsLater = laterWork == LaterWork::Keep;
    return withValuesOf(takesNewParent(now, before, after, laterWork) ? placedLike(now, after) : now, after,
                        changed)
        .map([&](const Node& node) {
            return hasField(node.kind, Field::Size)
                       ? withSidesJoined(node, before, keepsLater ? now : after, keepsLater ? after : now)
                             .node
                       : node;
        });
}

/// The node becomes one of another kind, and keeps what has been done to it since, as far as that kind can.
Result<Node> withNewKind(const Node& now, const Node& before, const Node& after) {
    QList<Address> since = differingAddresses(before, now);
    const bool wasPlaced =
        since.removeIf([](const Address& address) { return isPlacing(address.field); }) > 0;
    since.removeIf([&](const Address& address) { return !hasField(after.kind, address.field); });
    return withValuesOf(wasPlaced ? placedLike(after, now) : after, now, since);
}

/// Whether Make Prefab or Unpack has since given the node another kind, which leaves it the same object.
bool isRepacked(const Node* now, const Change& change) {
    const auto packs = [](Kind kind) { return kind == Kind::Group || kind == Kind::Instance; };
    const auto& [before, after] = change;
    return now && before && before->kind == after->kind && now->kind != after->kind && packs(now->kind) &&
           packs(after->kind);
}

/// The node with one Change laid over it, or null to leave it as it is.
Result<NodeRef> overlaid(const Node* now, const Change& change, LaterWork laterWork) {
    const auto& [before, after] = change;
    if (!now) {
        return before ? nullptr : after;
    }
    if (isRepacked(now, change)) {
        return withChange(*now, before->as(now->kind), after->as(now->kind), laterWork).map(share);
    }
    if (before && before->kind != after->kind && now->kind == before->kind) {
        return withNewKind(*now, *before, *after).map(share);
    }
    if (!before || before->kind != after->kind || now->kind != after->kind) {
        return laterWork == LaterWork::Overwrite ? after : nullptr;
    }
    return withChange(*now, *before, *after, laterWork).map(share);
}

/// The environment is there, with its defaults, before the first change to it makes its node.
Change withDefaultEnvironment(const Change& change, const Scene& scene) {
    if (change.key() != environmentKey ||
        (change.before && !change.after && scene.environment() == *change.before)) {
        return change;
    }
    const NodeRef untouched = share(Scene().environment());
    return {change.before ? change.before : untouched, change.after ? change.after : untouched};
}

/// The node and its ancestors.
QList<const Node*> lineOf(const Scene& scene, Key key) {
    QList<const Node*> line;
    for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
        line.append(node);
    }
    return line;
}

class PatchApplier {
public:
    PatchApplier(Transaction& transaction, const Patch& patch, LaterWork laterWork, const PatchOrigin& origin)
        : m_transaction(transaction), m_scene(transaction.scene()), m_start(m_scene), m_patch(patch),
          m_laterWork(laterWork), m_origin(origin) {}

    Result<> run() {
        for (const Change& change : m_patch) {
            if (Result<> applied = apply(withDefaultEnvironment(change, m_scene)); !applied) {
                return applied;
            }
        }
        m_transaction.mendHierarchy();
        m_transaction.removeChildless(m_doomed);
        return m_transaction.checkHierarchy().and_then([&] { return relocateAll(); });
    }

private:
    Result<> apply(const Change& change) {
        const Node* now =
            change.key() == environmentKey ? &m_scene.environment() : m_scene.find(change.key());
        if (!change.after) {
            if (now && (m_laterWork == LaterWork::Overwrite || *now == *change.before)) {
                m_doomed.append(now->key);
            }
            return {};
        }
        if (isRepacked(now, change) && m_laterWork == LaterWork::Overwrite) {
            passOverridesOn(change);
        }
        return overlaid(now, change, m_laterWork).and_then([&](const NodeRef& node) -> Result<> {
            if (!node || (now && *node == *now)) {
                return {};
            }
            return check(*node).map([&] { m_transaction.put(node); });
        });
    }

    /// To the nodes that the parts have become, as far as those are there.
    void passOverridesOn(const Change& change) {
        const QStringList changed = change.before->get<Properties>(Field::Overrides)
                                        .differingEntries(change.after->get<Properties>(Field::Overrides));
        for (const PartOverride& each : overridesOf(*change.after)) {
            if (changed.contains(each.name())) {
                Override{change.key(), {each}}.apply(m_transaction, m_origin.history);
            }
        }
    }

    bool needsRelocating(const Change& change) const {
        const auto& [before, after] = change;
        const Node* found = m_start.find(change.key());
        const Node* node = m_scene.find(change.key());
        if (!after || !node || node->key == environmentKey) {
            return false;
        }
        if (!before || !found) {
            return !before && !found && node->parent != after->parent;
        }
        if (before->kind != after->kind || found->kind != after->kind) {
            return false;
        }
        if (before->parent == after->parent) {
            return found->parent != before->parent && before->transform != after->transform;
        }
        // Since a step was made, either parent may have moved.
        const bool mayDiffer =
            m_origin.scene || found->parent != before->parent || found->transform != before->transform;
        return mayDiffer && node->parent == after->parent &&
               takesNewParent(*found, *before, *after, m_laterWork);
    }

    Result<> relocateAll() {
        // Parents go first.
        std::multimap<qsizetype, Change> byDepth;
        for (const Change& change : m_patch) {
            if (needsRelocating(change)) {
                byDepth.emplace(lineOf(m_scene, change.key()).size(), change);
            }
        }
        for (const auto& [depth, change] : byDepth) {
            Node node = *m_scene.find(change.key());
            const std::optional<Transform> transform = transformFor(change);
            node.transform = transform.value_or(node.transform);
            if (!transform || !check(node)) {
                return failure(Text::tr("the place that was meant for %1 cannot be worked out any more")
                                   .arg(displayName(node)));
            }
            m_transaction.put(share(std::move(node)));
        }
        return {};
    }

    std::optional<Transform> transformFor(const Change& change) {
        const auto calculate = [&] {
            if (!m_relocation) {
                m_relocation.emplace(m_patch, m_laterWork, m_start, m_origin);
            }
            return m_relocation->transformFor(change, m_scene);
        };
        TransformTable* transforms = m_transaction.transforms();
        return !transforms
                   ? calculate()
                   : transforms->neededAnswer(QList{change.after.get()} + lineOf(m_start, change.key()) +
                                                  lineOf(m_scene, change.key()),
                                              calculate);
    }

    Transaction& m_transaction;
    const Scene& m_scene;
    const Scene m_start;
    const Patch& m_patch;
    const LaterWork m_laterWork;
    const PatchOrigin& m_origin;
    QList<Key> m_doomed;
    std::optional<Relocation> m_relocation;
};

} // namespace

Result<> overlay(Transaction& transaction, const Patch& patch, LaterWork laterWork,
                 const PatchOrigin& origin) {
    return PatchApplier(transaction, patch, laterWork, origin).run();
}

bool isInEffect(const Change& change, const Scene& scene) {
    const auto [before, after] = withDefaultEnvironment(change, scene);
    const Node* now = change.key() == environmentKey ? &scene.environment() : scene.find(change.key());
    if (!now || !after) {
        return !now && !after;
    }
    if (!before || before->kind != after->kind || now->kind != after->kind) {
        return now->kind == after->kind;
    }
    const QList<Address> unlike = differingAddresses(*now, *after);
    const QSet<Address> unmet(unlike.begin(), unlike.end());
    const bool hasItsParent = now->parent == after->parent;
    if (before->parent != after->parent) {
        return hasItsParent;
    }
    return std::ranges::none_of(differingAddresses(*before, *after), [&](const Address& address) {
        return unmet.contains(address) || (isPlacing(address.field) && !hasItsParent);
    });
}

} // namespace diorama
