#include "core/edit/rules/Rights.h"

#include "core/base/Text.h"
#include "core/edit/rules/Remarks.h"

#include <algorithm>

namespace diorama {
namespace {

/// Finds the lock that stands in one person's way. Each function returns its group, or `noKey`.
class LockSearch {
public:
    LockSearch(const RoomRules& rules, const Actor& actor, const Scene& before, const Scene& after,
               const Enclosures& elsewhere)
        : m_locks(rules.locks()), m_actor(actor), m_before(before), m_after(after), m_elsewhere(elsewhere) {}

    Key against(const Change& change) {
        Key lock = change.before ? holding(m_before, change.key()) : noKey;
        if (lock == noKey && change.after) {
            lock = holding(m_after, change.key());
        }
        return lock == noKey && change.before && change.after ? below(change) : lock;
    }

private:
    bool isClosed(Key group) const {
        const auto lock = m_locks.find(group);
        return lock != m_locks.end() && (lock->second.isNull() || lock->second != m_actor.key);
    }

    Key holding(const Scene& scene, Key key) {
        const Node* top = nullptr;
        for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
            if (const Key group = m_elsewhere.value(node->key, node->key); m_locks.contains(group)) {
                return isClosed(group) ? group : noKey;
            }
            top = node;
        }
        return top && isResource(top->kind) ? usedIn(top->key) : noKey;
    }

    Key usedIn(Key resource) {
        if (!m_resources.contains(resource)) {
            // At once, since prefabs may use each other in a circle.
            m_resources.insert(resource, noKey);
            for (Key user : m_before.usersOf(resource)) {
                if (const Key lock = holding(m_before, user); lock != noKey) {
                    m_resources.insert(resource, lock);
                    break;
                }
            }
        }
        return m_resources.value(resource);
    }

    Key below(const Change& change) {
        const auto isHarmless = [](Field field) { return field == Field::Name || field == Field::Order; };
        if (m_before.childCount(change.key()) == 0 ||
            (change.before->kind == change.after->kind &&
             std::ranges::all_of(differingFields(*change.before, *change.after), isHarmless))) {
            return noKey;
        }
        if (!m_ancestors) {
            m_ancestors.emplace();
            for (const auto& lock : m_locks) {
                for (const Node* node = isClosed(lock.first) ? m_before.find(lock.first) : nullptr; node;
                     node = m_before.find(node->parent)) {
                    m_ancestors->insert(node->key, lock.first);
                }
            }
        }
        return m_ancestors->value(change.key(), noKey);
    }

    const std::map<Key, PublicKey>& m_locks;
    const Actor& m_actor;
    const Scene& m_before;
    const Scene& m_after;
    const Enclosures& m_elsewhere;
    QHash<Key, Key> m_resources;
    std::optional<QHash<Key, Key>> m_ancestors;
};

QString whyLocked(const RoomRules& rules, const Node* group, Key lock, const Node& changed) {
    const QString name = displayName(group ? *group : changed);
    const PublicKey& holder = rules.locks().at(lock);
    const QString reason = holder.isNull()
                               ? Text::tr("“%1” is locked, and only an owner can change it").arg(name)
                               : Text::tr("“%1” is locked, and only %2 or an owner can change it")
                                     .arg(name, rules.actorOf(holder).person.name);
    return isResource(changed.kind) ? Text::tr("%1, and it uses “%2”").arg(reason, displayName(changed))
                                    : reason;
}

} // namespace

bool isRestricted(const RoomRules& rules, const Actor& actor) {
    return actor.role > RoomRole::Editor || (actor.role == RoomRole::Editor && !rules.locks().empty());
}

Result<> checkRights(const RoomRules& rules, const Actor& actor, const Scene& before, const Scene& after,
                     const Patch& patch, const Enclosures& elsewhere) {
    if (!isRestricted(rules, actor)) {
        return {};
    }
    const bool mayRemark =
        actor.role == RoomRole::Editor || (actor.role == RoomRole::Watcher && rules.mayWatchersLeaveNotes());
    LockSearch locks(rules, actor, before, after, elsewhere);
    for (const Change& change : patch) {
        if (mayRemark && isOwnRemark(change, actor.person) && before.childCount(change.key()) == 0) {
            continue;
        }
        if (actor.role != RoomRole::Editor) {
            return checkIsEditor(actor);
        }
        if (const Key lock = locks.against(change); lock != noKey) {
            const Node* group = (before.contains(lock) ? before : after).find(lock);
            return failure(whyLocked(rules, group, lock, change.node()));
        }
    }
    return {};
}

Result<> checkIsEditor(const Actor& actor) {
    if (actor.role == RoomRole::Watcher) {
        return failure(Text::tr("you are a watcher in this room, and an owner has to let you edit"));
    }
    if (actor.role == RoomRole::Removed) {
        return failure(Text::tr("an owner has removed you from this room"));
    }
    return {};
}

Result<> checkIsOwner(const Actor& actor) {
    if (actor.role != RoomRole::Owner) {
        return failure(Text::tr("only an owner of the room can do that"));
    }
    return {};
}

Result<> checkIsOwnStep(const RoomRules& rules, const Actor& actor, const Step& step) {
    if (rules.isUndoOwnOnly() && step.author.id != actor.person.id) {
        return failure(
            Text::tr("in this room everyone takes back only their own steps, and that one is by %1")
                .arg(step.author.name));
    }
    return {};
}

Key lockAround(const RoomRules& rules, const Scene& scene, Key key) {
    for (const Node* node = scene.find(key); node; node = scene.find(node->parent)) {
        if (rules.locks().contains(node->key)) {
            return node->key;
        }
    }
    return noKey;
}

} // namespace diorama
