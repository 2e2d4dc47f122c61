// Turns what the others show into what is drawn of them: smoothed drags over the scene, views and selections.
#pragma once

#include "core/edit/Edit.h"
#include "ui/presence/Easing.h"

#include <QElapsedTimer>
#include <QTimer>

namespace diorama {

class Evaluator;
class Workspace;

class PresenceAnimation : public QObject {
public:
    explicit PresenceAnimation(Workspace& workspace);
    ~PresenceAnimation() override;

    /// Only takes note, so a flood costs little. A timer calls `advance` until all is still.
    void hear(const QList<PeerPresence>& otherPeers);
    void advance(std::chrono::milliseconds passed);

private:
    struct LiveDrag {
        DragState dragState;
        Eased<Motion> motion;
        /// Made here, under keys that no Model has.
        std::optional<Duplicate> copies;
        QList<Key> topsOfCopies;
    };

    struct Track {
        PeerPresence otherPeer;
        std::optional<Eased<Viewpoint>> view;
        /// The one before the present drag stays until its Edit has applied here.
        QList<LiveDrag> drags;
    };

    void tick();
    void followDrag(Track& track);
    void makeCopies(LiveDrag& drag, const QList<Key>& opened) const;
    bool hasLanded(const Track& track, const LiveDrag& drag) const;
    bool showsStroke(const Track& track) const;
    void layOver(Evaluator& evaluator) const;
    void publish();

    Workspace& m_workspace;
    QList<Track> m_tracks;
    bool m_hadDrags = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace diorama
