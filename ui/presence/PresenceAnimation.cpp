#include "ui/presence/PresenceAnimation.h"

#include "core/authoring/Clone.h"
#include "core/authoring/Moving.h"
#include "core/authoring/prefabs/PreviewedEdit.h"
#include "core/scene/Hierarchy.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Workspace.h"

namespace diorama {

PresenceAnimation::PresenceAnimation(Workspace& workspace) : m_workspace(workspace) {
    workspace.previews().setLayer([this](Evaluator& evaluator) { layOver(evaluator); });
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &PresenceAnimation::tick);
    connect(&workspace, &Workspace::changed, this, &PresenceAnimation::publish);
    connect(&workspace.previews(), &Previews::openedChanged, this, &PresenceAnimation::publish);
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
        hasDrags = hasDrags || showsStroke(track);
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
        makeCopies(drag, presence.opened);
    }
    track.drags.removeIf([&](const LiveDrag& each) { return hasLanded(track, each); });
}

void PresenceAnimation::makeCopies(LiveDrag& drag, const QList<Key>& opened) const {
    Evaluator theirs = m_workspace.evaluated();
    theirs.open(opened);
    const Scene& scene = theirs.shown();
    const QList<Key> tops = objectsAmong(scene, drag.dragState.keys);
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

bool PresenceAnimation::showsStroke(const Track& track) const {
    const std::optional<LiveStroke>& stroke = track.otherPeer.presence.stroke;
    return stroke && !track.otherPeer.isWatcher &&
           !m_workspace.model().seen.has({track.otherPeer.peer, stroke->afterEdit + 1});
}

void PresenceAnimation::layOver(Evaluator& evaluator) const {
    const QList<Key> opened = evaluator.opened();
    qsizetype dragged = 0;
    for (const Track& track : m_tracks) {
        if (showsStroke(track)) {
            evaluator.open(track.otherPeer.presence.opened);
            previewEdit(evaluator, m_workspace.model().history,
                        Add{{share(track.otherPeer.presence.stroke->node)}});
        }
        for (const LiveDrag& drag : track.drags) {
            if (hasLanded(track, drag) || dragged >= maxShownKeys) {
                continue;
            }
            evaluator.open(track.otherPeer.presence.opened);
            const Motion& motion = drag.motion.shown();
            const Scene& scene = evaluator.shown();
            const Edit edit = drag.copies
                                  ? Edit(placing(scene, *drag.copies, motion))
                                  : Edit(placing(scene, objectsAmong(scene, drag.dragState.keys), motion));
            dragged += edit.cost(m_workspace.model());
            previewEdit(evaluator, m_workspace.model().history, edit);
        }
    }
    evaluator.open(opened);
}

void PresenceAnimation::publish() {
    QList<Other> others;
    for (const Track& track : std::as_const(m_tracks)) {
        const PeerPresence& otherPeer = track.otherPeer;
        Other other{
            .peer = otherPeer.peer, .person = otherPeer.person, .selection = otherPeer.presence.selection};
        other.opened = otherPeer.presence.opened;
        // What they select in there is not in this window's scene, so the instance shows where they are.
        const QList<Key>& ownOpened = m_workspace.previews().opened();
        if (const auto apart = std::ranges::mismatch(std::as_const(other.opened), ownOpened).in1;
            apart != other.opened.cend()) {
            other.selection.append(*apart);
        }
        if (track.view) {
            other.view = track.view->shown();
        }
        if (const double height = otherPeer.presence.cameraPose.value_or(CameraPose()).walkerHeight;
            other.view && height > 0) {
            other.figure = {other.view->eye() - glm::dvec3(0, height * eyeShare, 0), other.view->heading(),
                            height};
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
