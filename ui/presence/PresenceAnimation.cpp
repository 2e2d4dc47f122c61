#include "ui/presence/PresenceAnimation.h"

#include "core/authoring/Clone.h"
#include "core/authoring/Moving.h"
#include "core/edit/Changes.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

PresenceAnimation::PresenceAnimation(Workspace& workspace) : m_workspace(workspace) {
    workspace.previews().setLayer([this](Scene& scene) { return layOver(scene); });
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &PresenceAnimation::tick);
    connect(&workspace, &Workspace::changed, this, &PresenceAnimation::publish);
}

PresenceAnimation::~PresenceAnimation() {
    m_workspace.previews().setLayer({});
}

void PresenceAnimation::hear(const QList<PeerPresence>& otherPeers) {
    const QList<Track> known = std::exchange(m_tracks, {});
    for (const PeerPresence& otherPeer : otherPeers) {
        const auto old =
            std::ranges::find(known, otherPeer.peer, [](const Track& track) { return track.otherPeer.peer; });
        Track& track = m_tracks.emplace_back(old == known.end() ? Track() : *old);
        track.otherPeer = otherPeer;
    }
    if (!m_timer.isActive()) {
        m_clock.start();
        m_timer.start(easingFrame);
    }
}

void PresenceAnimation::tick() {
    advance(std::chrono::milliseconds(m_clock.restart()));
    const auto isMoving = [](const Track& track) {
        return (track.view && track.view->isMoving()) ||
               std::ranges::any_of(track.drags, [](const LiveDrag& drag) { return drag.motion.isMoving(); });
    };
    if (std::ranges::any_of(m_tracks, isMoving)) {
        // However much the others drag, most of the time is left for one's own work.
        m_timer.start(std::max(easingFrame, std::chrono::milliseconds(3 * m_clock.elapsed())));
    }
}

void PresenceAnimation::advance(std::chrono::milliseconds passed) {
    bool hasDrags = false;
    for (Track& track : m_tracks) {
        if (const std::optional<CameraPose>& cameraPose = track.otherPeer.presence.cameraPose) {
            track.view = track.view.value_or(Eased(viewpointOf(*cameraPose)));
            track.view->aim(viewpointOf(*cameraPose), liveEasing);
            track.view->advance(passed);
        } else {
            track.view.reset();
        }
        followDrag(track);
        for (LiveDrag& drag : track.drags) {
            drag.motion.advance(passed);
            hasDrags = true;
        }
    }
    if (std::exchange(m_hadDrags, hasDrags) || hasDrags) {
        m_workspace.previews().refresh();
    }
    publish();
}

void PresenceAnimation::followDrag(Track& track) {
    const Presence& presence = track.otherPeer.presence;
    if (!presence.dragState || track.otherPeer.isWatcher) {
        track.drags.clear();
        return;
    }
    if (track.drags.isEmpty() || track.drags.last().dragState != *presence.dragState) {
        const bool isAfterAnEdit =
            !track.drags.isEmpty() && track.drags.last().dragState.afterEdit < presence.dragState->afterEdit;
        track.drags = track.drags.last(isAfterAnEdit ? 1 : 0);
        track.drags.append({*presence.dragState});
    }
    LiveDrag& drag = track.drags.last();
    drag.motion.aim(presence.motion, liveEasing);
    if (drag.dragState.duplicates && !drag.copies && !hasLanded(track, drag)) {
        makeCopies(drag);
    }
    track.drags.removeIf([&](const LiveDrag& each) { return hasLanded(track, each); });
}

void PresenceAnimation::makeCopies(LiveDrag& drag) const {
    const Scene& scene = m_workspace.draft().scene;
    QList<Key> tops = topmost(scene, drag.dragState.keys);
    tops.removeOne(environmentKey);
    KeySource keys;
    drag.copies =
        withDescendants(scene, tops).size() <= maxShownKeys ? duplicating(scene, tops, keys) : Duplicate();
    for (const NodeRef& copy : std::as_const(drag.copies->copies)) {
        if (copy->parent == noKey || scene.contains(copy->parent)) {
            drag.topsOfCopies.append(copy->key);
        }
    }
}

bool PresenceAnimation::hasLanded(const Track& track, const LiveDrag& drag) const {
    return m_workspace.model().seen.has({track.otherPeer.peer, drag.dragState.afterEdit + 1});
}

Patch PresenceAnimation::layOver(Scene& scene) const {
    Patch patch;
    for (const Track& track : m_tracks) {
        for (const LiveDrag& drag : track.drags) {
            if (hasLanded(track, drag) || patch.size() >= maxShownKeys) {
                continue;
            }
            const Motion& motion = drag.motion.shown();
            const Edit edit = drag.copies ? Edit(placing(scene, *drag.copies, motion))
                                          : Edit(placing(scene, drag.dragState.keys, motion));
            Transaction transaction(scene);
            if (!change(transaction, m_workspace.model().history, edit)) {
                patch += transaction.commit();
            }
        }
    }
    return patch;
}

void PresenceAnimation::publish() {
    QList<Other> others;
    for (const Track& track : std::as_const(m_tracks)) {
        const PeerPresence& otherPeer = track.otherPeer;
        Other other{
            .peer = otherPeer.peer, .person = otherPeer.person, .selection = otherPeer.presence.selection};
        if (track.view) {
            other.view = track.view->shown();
        }
        if (!track.drags.isEmpty() && !hasLanded(track, track.drags.last())) {
            const LiveDrag& drag = track.drags.last();
            other.dragged = drag.copies ? drag.topsOfCopies : drag.dragState.keys;
        }
        others.append(other);
    }
    m_workspace.people().setOthers(std::move(others));
}

} // namespace diorama
