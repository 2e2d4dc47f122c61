// Watching a room, being watched, and changing between member and watcher.
#include "core/session/participant/Participant.h"

namespace diorama {

void Participant::setWatching(bool watches) {
    m_wantsToWatch = watches;
    if (watches) {
        prepareBye();
    } else if (!m_isLeaving) {
        m_byeBy.reset();
    }
    proceed();
}

void Participant::announce(const Watch& watch) {
    m_line.send(everyone, watch);
}

void Participant::finishTurn(Spectator::Stretch stretch, Turn turns) {
    enqueue([this, stretch, turns] {
        if (m_spectator) {
            m_spectator->vouch(stretch, {turns, model().digest()});
        }
    });
}

void Participant::loseTrack() {
    m_joining.reset();
    m_isStatusStale = true;
}

void Participant::findNobody() {
    m_arrival = m_arrival.value_or(model().isBlank() ? Arrival::Empty : Arrival::Resumed);
}

void Participant::hear(PeerId from, const Welcome& welcome) {
    if (m_spectator && m_spectator->wants(from, welcome.roster)) {
        m_joining.emplace(m_line, from);
        m_joining->hear(welcome);
        m_spectator->followFrom(welcome.turns);
    } else if (m_joining && !m_spectator && from == m_joining->welcomer() && welcome.turns == 0 &&
               welcome.roster == m_joining->roster()) {
        m_joining->hear(welcome);
    }
}

void Participant::hear(PeerId from, const Watch& watch) {
    if (m_spectator || m_lockstep.isSeeking() || watch.roster != m_lockstep.roster().id) {
        return;
    }
    if (!std::exchange(m_isWatched, true) && m_lockstep.roster().members.size() == 1) {
        finishTurn(watch.roster, m_lockstep.applied());
    }
    if (watch.needsWelcome && m_lockstep.leader() == m_self) {
        m_doorkeeper.noteWatcher(from);
    }
}

/// All who have asked since the last time share one snapshot.
void Participant::welcomeWatchers() {
    const QList<PeerId> watchers = m_joining ? QList<PeerId>() : m_doorkeeper.takeWatchers();
    if (watchers.isEmpty() || !m_isWatched) {
        return;
    }
    // For the members' names, which heartbeats do not carry.
    for (PeerId watcher : watchers) {
        m_line.send(watcher, m_lockstep.roster());
    }
    enqueue([this, watchers, welcome = Welcome{m_lockstep.roster().id, m_lockstep.applied()}] {
        m_doorkeeper.welcomeWatchers(welcome, watchers, model());
    });
}

/// Returns whether there is more to do for it.
bool Participant::changeRole() {
    if (!m_replica.isIdle() || m_isLeaving) {
        return false;
    }
    if (m_hasSaidBye) {
        m_hasSaidBye = false;
        m_byeBy.reset();
        startWatching();
        return true;
    }
    if (m_spectator && !m_wantsToWatch) {
        stopWatching();
        return true;
    }
    return false;
}

void Participant::startWatching() {
    m_seed.reset();
    m_isStatusStale = true;
    Spectator::Host& host = *this;
    m_spectator.emplace(m_self, host, m_owner.now());
}

void Participant::stopWatching() {
    m_spectator.reset();
    loseTrack();
    // The journal has heard nothing of what was watched.
    m_isRebased = true;
    if (const std::optional<Model> own = std::exchange(m_ownWork, {})) {
        if (std::exchange(m_isViewFalse, false)) {
            // In a merge, what it lacks would count as deleted here.
            m_replica.replace(*own);
        } else if (std::optional<Merge> merge = offerOwnWork(*own, model())) {
            m_owner.keepOwnWork(*own);
            runErrand(std::move(*merge), own->scene);
        }
    }
    seek();
}

} // namespace diorama
