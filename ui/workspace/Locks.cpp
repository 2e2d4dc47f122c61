#include "ui/workspace/Locks.h"

#include "core/base/Text.h"

namespace diorama {
namespace {

const Node* lockedAtOrAbove(const Scene& scene, Key key) {
    const Node* node = scene.find(key);
    while (node && !node->get<bool>(Field::Locked)) {
        node = scene.find(node->parent);
    }
    return node;
}

const Node* lockedUnder(const Scene& scene, Key key) {
    for (Key child : scene.children(key)) {
        const Node* node = scene.find(child);
        if (const Node* locked = node->get<bool>(Field::Locked) ? node : lockedUnder(scene, child)) {
            return locked;
        }
    }
    return nullptr;
}

/// Says which nodes an Edit may change, and remembers why the first one was refused.
class LockCheck {
public:
    explicit LockCheck(const Scene& scene) : m_scene(scene) {}

    const QString& notice() const { return m_notice; }

    /// Takes out what a lock holds, and returns whether the rest still makes sense.
    bool trim(Edit& edit) {
        if (auto* place = std::get_if<Place>(&edit)) {
            place->placements.removeIf([&](const Placement& each) { return !mayMove(each.key); });
            return !place->placements.isEmpty();
        }
        if (auto* deletion = std::get_if<Delete>(&edit)) {
            deletion->keys.removeIf([&](Key key) { return !mayDelete(key); });
            return !deletion->keys.isEmpty();
        }
        if (auto* batch = std::get_if<Batch>(&edit); batch && batch->edits.size() == 1) {
            return trim(batch->edits.first());
        }
        return allows(edit);
    }

private:
    bool allows(const Edit& edit) {
        const Targets targets = edit.targets();
        return std::ranges::all_of(targets.moved, [&](Key key) { return mayMove(key); }) &&
               std::ranges::all_of(targets.deleted, [&](Key key) { return mayDelete(key); });
    }

    bool mayMove(Key key) {
        const bool isHeld = lockedAtOrAbove(m_scene, key) != nullptr;
        if (isHeld && m_notice.isEmpty()) {
            m_notice = lockNotice(m_scene, key);
        }
        return !isHeld;
    }

    bool mayDelete(Key key) {
        const Node* node = m_scene.find(key);
        if (!node) {
            return true;
        }
        // A note that is pinned to a locked floor is no part of that floor.
        const bool isLooseNote = node->kind == Kind::Note && !node->get<bool>(Field::Locked);
        if (!isLooseNote && !mayMove(key)) {
            return false;
        }
        const Node* inside = lockedUnder(m_scene, key);
        if (inside && m_notice.isEmpty()) {
            m_notice = Text::tr("“%1” is locked. Unlock it to delete “%2”, which holds it.")
                           .arg(displayName(*inside), displayName(*node));
        }
        return !inside;
    }

    const Scene& m_scene;
    QString m_notice;
};

} // namespace

QString lockNotice(const Scene& scene, Key key) {
    return Text::tr("“%1” is locked. Unlock it to move or delete it.")
        .arg(displayName(*lockedAtOrAbove(scene, key)));
}

CheckedEdit checkLocks(const Scene& scene, Edit edit) {
    LockCheck check(scene);
    if (check.trim(edit) || check.notice().isEmpty()) {
        return {std::move(edit), check.notice()};
    }
    return {std::nullopt, check.notice()};
}

} // namespace diorama
