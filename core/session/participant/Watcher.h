// An instance that only watches: it fetches a welcome, and feeds the Replica the turns that it overhears.
#pragma once

#include "core/lockstep/Spectator.h"
#include "core/session/participant/Joining.h"

namespace diorama {

class Watcher : private Spectator::Host {
public:
    /// What the Replica's Model is.
    enum class View {
        /// This instance's own, since no welcome has come yet.
        Own,
        Rooms,
        /// It has been found unlike the members', and no welcome has replaced it yet.
        False,
    };

    /// It must outlive the tasks that it gives the Replica. `foundNobody` must not call back into it.
    Watcher(PeerId self, const Line& line, Replica& replica, std::function<void()> foundNobody);

    void seek(bool isAlone);
    void hear(PeerId from, const LockstepMessage& message) {
        m_spectator.receive(from, message, m_line.clock());
    }
    void hear(PeerId from, const Welcome& welcome);
    void advance() { m_spectator.advance(m_line.clock()); }

    /// While a welcome is on its way; otherwise null.
    Joining* joining() { return m_joining ? &*m_joining : nullptr; }
    bool hasLostWelcome() const { return m_joining && m_joining->hasFailed(); }
    void adoptWelcome();

    View view() const { return m_view; }
    void describe(SessionStatus& status, bool isReady) const;

private:
    void announce(const Watch& watch) override { m_line.send(everyone, watch); }
    void deliver(PeerId author, const QByteArray& input) override { enqueue(Delivery{author, input, {}}); }
    void finishTurn(Spectator::Stretch stretch, Turn turns) override;
    void loseTrack() override { m_joining.reset(); }
    void findDrift() override { m_view = View::False; }
    void findNobody() override { m_foundNobody(); }

    void enqueue(Task task);

    const Line& m_line;
    Replica& m_replica;
    const std::function<void()> m_foundNobody;
    std::optional<Joining> m_joining;
    View m_view = View::Own;
    Spectator m_spectator;
};

} // namespace diorama
